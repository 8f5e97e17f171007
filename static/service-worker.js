// Serves one whole release from the cache. src/bin/finish_site puts RELEASE, ROUTES and FILES above this line.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share an origin.
const CACHE_PREFIX = `caselle ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + RELEASE;
const PAGE = "./";

async function install() {
  const page = await fetch(PAGE, { cache: "reload" });
  // In the middle of a deploy the page may belong to another release. The browser tries again later.
  if (!page.ok || !(await page.clone().text()).includes(RELEASE)) throw new Error(`The page is not from ${RELEASE}`);
  const cache = await caches.open(CACHE);
  try {
    // A half-uploaded file must not be kept, nor an older one that the HTTP cache holds at the same address.
    await cache.addAll(Object.entries(FILES).map(([file, integrity]) => new Request(file, { cache: "no-cache", integrity })));
    // A redirected response could not answer a navigation.
    await cache.put(PAGE, new Response(page.body, page));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

/** Deletes the older releases, unless a tab other than the one that has just started may still be running one. */
async function tidy() {
  if ((await worker.clients.matchAll({ includeUncontrolled: true })).length > 1) return;
  const ours = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  // Caches are listed oldest first, and a later one belongs to a release that is waiting.
  await Promise.all(ours.slice(0, Math.max(ours.indexOf(CACHE), 0)).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  // A tab that runs an older release finds its files, whose addresses are their own, in that release's cache.
  const file = (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? (await caches.match(request, { ignoreVary: true }));
  if (request.mode !== "navigate") return file ?? fetch(request);
  const path = new URL(request.url).pathname.slice(new URL(worker.registration.scope).pathname.length);
  const page = await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true });
  if (page && ["", ...ROUTES].includes(path.replace(/(^|\/)(index\.html)?$/, ""))) return page;
  // The origin may hold other sites under this one's folder.
  return file ?? fetch(request).catch(() => page ?? Response.error());
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
// A tab asks a waiting release to take over, or says which release it has started with.
worker.addEventListener("message", (event) => {
  if (event.data === "activate") worker.skipWaiting();
  if (event.data === RELEASE) event.waitUntil(tidy());
});
worker.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
