// Serves one whole release from the cache. src/bin/finish_site puts RELEASE, ROUTES, FILES and TEXTS above this line.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share an origin.
const CACHE_PREFIX = `caselle ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + RELEASE;
const PAGE = "./";

/** @type {Set<string> | undefined} While this release is being installed, the languages that tabs have asked for. */
let askedFor;

/**
 * A half-uploaded file must not be kept, nor an older one that the HTTP cache holds at the same address.
 * @param {Record<string, string>} files
 */
async function keep(files) {
  const cache = await caches.open(CACHE);
  await cache.addAll(Object.entries(files).map(([file, integrity]) => new Request(file, { cache: "no-cache", integrity })));
}

/** @param {string} language */
async function keepLanguage(language) {
  const files = TEXTS[language];
  if (files && !(await caches.match(Object.keys(files)[0], { cacheName: CACHE, ignoreVary: true }))) await keep(files);
}

/** The languages that the earlier releases have kept. */
async function languagesUsed() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  const requests = await Promise.all(ours.map(async (name) => (await caches.open(name)).keys()));
  return requests.flat().flatMap(({ url }) => url.match(/\/texts\/([\w-]+)\/app\.txt$/)?.[1] ?? []);
}

async function install() {
  const languages = (askedFor = new Set());
  const page = await fetch(PAGE, { cache: "reload" });
  // In the middle of a deploy the page may belong to another release. The browser tries again later.
  if (!page.ok || !(await page.clone().text()).includes(RELEASE)) throw new Error(`The page is not from ${RELEASE}`);
  try {
    await keep(FILES);
    for (const language of await languagesUsed()) languages.add(language);
    // A tab of a release that had only English asks for none.
    if (languages.size === 0) languages.add("en");
    for (const language of languages) await keepLanguage(language);
    askedFor = undefined;
    // A redirected response could not answer a navigation.
    await (await caches.open(CACHE)).put(PAGE, new Response(page.body, page));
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
// A tab asks a waiting release to take over, or says which release it has started with, or which language it uses.
worker.addEventListener("message", (event) => {
  if (event.data === "activate") worker.skipWaiting();
  if (event.data === RELEASE) event.waitUntil(tidy());
  const language = event.data?.language;
  if (language && askedFor) askedFor.add(language);
  // Offline this fails, and the next visit asks again.
  else if (language) event.waitUntil(keepLanguage(language).catch(() => {}));
});
worker.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
