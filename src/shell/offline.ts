/** The longest wait for a quiet moment, in ms. */
const IDLE_WAIT = 1000;

const idle = () =>
  new Promise((resolve) => {
    if (typeof requestIdleCallback === 'function') requestIdleCallback(resolve, { timeout: IDLE_WAIT });
    else setTimeout(resolve, IDLE_WAIT);
  });

/** Makes a served game installable and able to start offline: the worker downloads all that the start left out. */
export async function installOffline(): Promise<void> {
  if (!location.protocol.startsWith('http') || import.meta.env.DEV) return;
  await idle();
  try {
    const workers = navigator.serviceWorker;
    await workers?.register('sw.js');
    // The worker drops other releases once it knows that the only tab is of its own.
    const tellRelease = () => workers.controller?.postMessage(import.meta.url);
    workers?.addEventListener('controllerchange', tellRelease);
    if (workers) tellRelease();
  } catch {
    // The page is hosted without sw.js, or the browser allows no worker: it plays all the same.
    return;
  }
  for (const [rel, href] of [
    ['manifest', 'manifest.webmanifest'],
    ['apple-touch-icon', 'icon-192.png'],
  ]) {
    document.head.append(Object.assign(document.createElement('link'), { rel, href }));
  }
}

/** For a page that has heard that it is outdated. Without this, its next start would be of the same release. */
export async function fetchNewRelease(): Promise<void> {
  try {
    await (await navigator.serviceWorker?.getRegistration())?.update();
  } catch {
    // The next start asks again.
  }
}
