/** Makes a served game installable and able to start offline. The single file needs neither. */
export async function installOffline(): Promise<void> {
  if (!location.protocol.startsWith('http') || import.meta.env.DEV) return;
  try {
    await navigator.serviceWorker?.register('sw.js');
  } catch {
    // The page is hosted without its companions, or the browser allows no worker: it plays all the same.
    return;
  }
  for (const [rel, href] of [
    ['manifest', 'manifest.webmanifest'],
    ['apple-touch-icon', 'icon-192.png'],
  ]) {
    document.head.append(Object.assign(document.createElement('link'), { rel, href }));
  }
}
