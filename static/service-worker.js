// Serves one whole release from the cache. scripts/lib/finish-site.sh puts RELEASE, ROUTES and FILES above this line.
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
    await cache.addAll(FILES);
    // A redirected response could not answer a navigation.
    await cache.put(PAGE, new Response(page.body, page));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

/** Deletes the older releases, unless another tab may still be running one. */
async function tidy() {
  if ((await worker.clients.matchAll()).length > 1) return;
  const ours = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  // Caches are listed oldest first, and a later one belongs to a release that is waiting.
  await Promise.all(ours.slice(0, Math.max(ours.indexOf(CACHE), 0)).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  // Each release's files have addresses of their own, so any cache may answer for them.
  const file = await caches.match(request, { ignoreVary: true });
  if (request.mode !== "navigate") return file ?? fetch(request);
  const path = new URL(request.url).pathname.slice(new URL(worker.registration.scope).pathname.length);
  const page = await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true });
  if (page && ["", ...ROUTES].includes(path.replace(/\/$/, ""))) return page;
  // The origin may hold other sites under this one's folder.
  return file ?? fetch(request).catch(() => page ?? Response.error());
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  event.respondWith(answer(event.request));
  if (event.request.mode === "navigate") event.waitUntil(tidy());
});
