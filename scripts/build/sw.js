// The service worker. It answers for the files of one release from its cache, and leaves all else alone.
// The build puts `FILES` before this text, so each release has a worker of its own: see service-worker.js.

const HOME = self.registration.scope;
const CACHE = `iso-mines ${HOME}`;
/** Fewer than a browser's six connections, so that online play is not kept waiting. */
const DOWNLOADS_AT_ONCE = 4;

/** A file is stored under its hash, so releases lie side by side and share what has not changed. */
const keyOf = (name) => `${HOME}${name}?${FILES[name]}`;

/** The page's name is empty. */
function nameOf(address) {
  const [path] = address.split(/[?#]/);
  return path.startsWith(HOME) ? path.slice(HOME.length).replace(/^index\.html$/, '') : null;
}

const isOwn = (name) => Object.keys(FILES).includes(name);

// A release takes over only once it is whole. After a failure the last one stays, and the next start tries again.
self.addEventListener('install', (event) => event.waitUntil(storeAll().then(() => self.skipWaiting())));

// An earlier release kept a picture of its sprites, which nothing reads.
self.addEventListener('activate', (event) =>
  event.waitUntil(Promise.all([self.clients.claim(), caches.delete(`iso-mines sprites ${HOME}`)])),
);

self.addEventListener('fetch', (event) => {
  const name = event.request.method === 'GET' ? nameOf(event.request.url) : null;
  if (isOwn(name) || name?.startsWith('assets/')) event.respondWith(answer(event, name));
});

// A page that has started sends the address of its script, which tells its release.
// A browser may have emptied the cache since the install, so what is missing is fetched again.
self.addEventListener('message', (event) => {
  if (isOwn(nameOf(String(event.data)))) event.waitUntil(dropOtherReleases().then(storeAll));
});

async function answer(event, name) {
  // A chunk that is not of this release is for a tab that an earlier one opened.
  const lookUp = isOwn(name)
    ? caches.match(keyOf(name), { cacheName: CACHE })
    : caches.match(HOME + name, { cacheName: CACHE, ignoreSearch: true });
  const stored = await lookUp.catch(() => undefined);
  if (stored) return stored;
  const response = await fetch(event.request);
  // Full storage must not cost the player the page.
  if (isOwn(name)) event.waitUntil(storeIfTrue(name, response.clone()).catch(() => {}));
  return response;
}

async function storeAll() {
  const cache = await caches.open(CACHE);
  const stored = (await cache.keys()).map(({ url }) => url);
  const waiting = Object.keys(FILES).filter((name) => !stored.includes(keyOf(name)));
  async function storeWaiting() {
    while (waiting.length > 0) {
      const name = waiting.shift();
      // The browser's own cache has what the page has just loaded, but may also hold a stale or a wrong copy.
      const download = async (mode) => storeIfTrue(name, await fetch(HOME + name, { cache: mode }));
      if (!(await download('force-cache')) && !(await download('reload')))
        throw new Error(`${HOME}${name} is not the file that was built`);
    }
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, storeWaiting));
}

/** Stores a response if it is the very file that was built, and says whether it was. */
async function storeIfTrue(name, response) {
  const body = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', body));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('') !== FILES[name]) return false;
  // A new response, as a redirected one cannot answer for a page.
  const headers = new Headers(response.headers);
  for (const header of ['content-encoding', 'content-length', 'vary']) headers.delete(header);
  await (await caches.open(CACHE)).put(keyOf(name), new Response(body, { headers }));
  return true;
}

async function dropOtherReleases() {
  const cache = await caches.open(CACHE);
  const keys = await cache.keys();
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  // Another tab may be of an earlier release, and a later one may be on its way in.
  if (tabs.filter(({ url }) => nameOf(url) === '').length > 1 || installing || waiting) return;
  const own = Object.keys(FILES).map(keyOf);
  await Promise.all(keys.filter(({ url }) => !own.includes(url)).map((key) => cache.delete(key)));
}
