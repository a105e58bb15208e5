// Lets the game start offline. The network comes first, so a new release arrives at the next start
// and never in the middle of a game. Online play is left alone.

const HOME = self.registration.scope;
const CACHE = `iso-mines ${HOME}`;
const FILES = ['', 'manifest.webmanifest', 'icon-192.png', 'icon-512.png'].map((name) => HOME + name);
/** On a poor line the kept copy is shown after this long, while the download goes on. */
const PATIENCE_MS = 2500;

self.addEventListener('install', (event) => {
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(FILES))
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = origin + pathname.replace(/\/index\.html$/, '/');
  if (event.request.method !== 'GET' || !FILES.includes(file)) return;
  const fresh = download(event.request, file);
  event.waitUntil(fresh.catch(() => {}));
  event.respondWith(firstGood(fresh, file));
});

async function download(request, file) {
  const response = await fetch(request, { cache: 'no-cache' });
  if (response.ok) {
    const cache = await caches.open(CACHE);
    // Full storage must not cost the player the page.
    await cache.put(file, response.clone()).catch(() => {});
  }
  return response;
}

async function firstGood(fresh, file) {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([fresh.catch(() => null), late]);
  if (response && response.status < 400) return response;
  return (await caches.match(file, { cacheName: CACHE })) ?? fresh;
}
