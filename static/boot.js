// What cannot wait for the wasm, or must outlive it: loading, crashes, workers and new releases.
"use strict";

(() => {
  const PART_MILLIS = 30_000;

  const release = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  document.documentElement.dataset.release = release;
  // Only a finished release has a hash in its folder's name, and a service worker.
  const releaseName = release.match(/(release-\w+)\/$/)?.[1];

  const showLoadFailure = () => window.caselleFailure("not-loaded");
  // The way back has no parameters, in case the link was the cause.
  const showCrash = () => window.caselleFailure("crashed", () => history.replaceState(null, "", location.pathname));

  /**
   * Only a preload with no `crossorigin`, and a fetch like this one, share a download in every browser.
   * @param {string} address
   * @param {AbortSignal} [signal]
   */
  const download = (address, signal) => fetch(address, { mode: "no-cors", credentials: "include", signal });

  /**
   * It does not stream, which would fail on a host that does not know the media type of wasm.
   * @param {string} address
   * @param {AbortSignal} [signal]
   */
  const compile = async (address, signal) => WebAssembly.compile(await (await download(address, signal)).arrayBuffer());

  /** @type {Map<string, Promise<WebAssembly.Module>>} */
  const early = new Map();

  /** @type {Map<string, Promise<string>>} */
  const texts = new Map();

  /**
   * The app asks on every render until they are here. Only a download that failed is made again.
   * @param {string} language
   * @param {string} part
   */
  function fetchTexts(language, part) {
    const address = `${release}texts/${language}/${part}.txt`;
    const fail = () => (texts.delete(address), "");
    if (!texts.has(address)) texts.set(address, download(address, deadline()).then((answer) => (answer.ok ? answer.text() : fail())).catch(fail));
    return texts.get(address);
  }

  /** The route's own part and texts are made ready while the shell, the largest file, is still on its way. */
  function compileEarly() {
    for (const { href } of document.querySelectorAll(/** @type {"link"} */ ("link.part"))) {
      const module = compile(href);
      // The loader reports a failure, when it comes to ask.
      module.catch(() => {});
      early.set(href, module);
      const part = href.match(/split_(\w+)\.wasm$/)?.[1];
      if (part) fetchTexts(document.documentElement.lang, part);
    }
    if (releaseName) fetchTexts(document.documentElement.lang, "app");
  }

  /** A browser takes a while over a site's first database, so it is set to work early. src/database.rs makes ours. */
  async function warmDatabase() {
    const opening = indexedDB.open("caselle");
    opening.onupgradeneeded = () => opening.transaction?.abort();
    opening.onsuccess = () => opening.result.close();
    opening.onerror = (event) => event.preventDefault();
  }

  /** A download that hangs must fail, or it could not be tried again. */
  function deadline() {
    const download = new AbortController();
    setTimeout(() => download.abort(), PART_MILLIS);
    return download.signal;
  }

  /** @type {Promise<WebAssembly.Module> | undefined} The page's part that is being loaded. */
  let carrier;

  /** @param {URL} address */
  function compilePart({ href }) {
    const module = early.get(href) ?? compile(href, deadline());
    // A second try must download it again.
    early.delete(href);
    carrier = href.endsWith("split_extras.wasm") ? undefined : module;
    return module;
  }

  /**
   * A chunk that a page's part may carry. See src/bin/finish_site/chunks.rs.
   * @param {URL} address
   */
  async function compileCarried({ href }) {
    // The loader asks for a part just after its chunks.
    await null;
    const [bytes] = carrier ? WebAssembly.Module.customSections(await carrier, href.slice(release.length)) : [];
    return bytes ? WebAssembly.compile(bytes) : compile(href, deadline());
  }

  /** @type {(value?: unknown) => void} */
  let offer = () => {};

  /** With no offline copy, a tab loses its release when the host replaces it. */
  async function checkRelease() {
    const page = await fetch("./", { cache: "no-cache" }).then((answer) => answer.text(), () => "");
    const named = page.match(/release-[0-9a-f]{12}/)?.[0];
    if (named && named !== releaseName) offer();
  }

  /** No event tells of a worker's end, but the browser then frees its lock. */
  function startWorker() {
    const name = `caselle worker ${Math.random()}`;
    const worker = new Worker(`${release}worker-loader.js`, { name });
    worker.addEventListener("message", (event) => {
      if (event.data !== "locked") return;
      event.stopImmediatePropagation();
      navigator.locks.request(name, () => worker.dispatchEvent(new MessageEvent("message", { data: "exited" })));
    });
    return worker;
  }

  /** Failing to register costs nothing but offline play. */
  function keepOffline() {
    if (releaseName && "serviceWorker" in navigator) watchReleases(navigator.serviceWorker).catch(() => {});
  }

  /** @type {ServiceWorkerRegistration | undefined} */
  let registered;

  /** Has the service worker keep the language on show, in this release and in one that is on its way. */
  function keepLanguage() {
    for (const worker of [registered?.active, registered?.waiting, registered?.installing]) {
      worker?.postMessage({ language: document.documentElement.lang });
    }
  }

  /** @param {string} language */
  function takeUpLanguage(language) {
    document.documentElement.lang = language;
    keepLanguage();
  }

  /** @type {Map<string, string> | undefined} */
  let layout;

  /** Only Chromium tells of the keyboard's layout, and no event of a change. */
  const readLayout = () => navigator.keyboard?.getLayoutMap().then((map) => (layout = map), () => {});
  readLayout();
  addEventListener("focusin", readLayout);

  // src/browser/boot.rs and the loader of the parts call these.
  const boot = {
    showCrash,
    showLoadFailure,
    compilePart,
    compileCarried,
    fetchTexts,
    takeUpLanguage,
    keyAt: (/** @type {string} */ letter) => (layout?.get(`Key${letter}`) ?? letter).toUpperCase(),
    languageOnShow: () => document.documentElement.lang,
    localeOf: (/** @type {string} */ language) => {
      const locales = [new Intl.DateTimeFormat().resolvedOptions().locale, ...navigator.languages];
      return locales.find((locale) => /^[a-z]+(-[A-Z]{2})?$/.test(locale) && locale.split("-")[0] === language) ?? language;
    },
    startWorker,
    keepOffline,
    checkRelease,
    newRelease: () => new Promise((resolve) => (offer = resolve)),
    acceptRelease: () => location.reload(),
  };

  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && showCrash());
  addEventListener("unhandledrejection", ({ reason }) => reason instanceof WebAssembly.RuntimeError && showCrash());

  /** @param {ServiceWorkerContainer} workers */
  async function watchReleases(workers) {
    workers.controller?.postMessage(releaseName);
    const registration = await workers.register("service-worker.js");
    registered = registration;
    keepLanguage();
    registration.addEventListener("updatefound", keepLanguage);
    const offerIfWaiting = () => registration.waiting && workers.controller && offer();
    const watchInstall = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
    registration.addEventListener("updatefound", watchInstall);
    watchInstall();
    offerIfWaiting();

    let isAccepted = false;
    let hadController = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      // A tab that did not ask keeps running its own release, and is offered the new one.
      if (isAccepted) location.reload();
      else if (hadController) offer();
      hadController = true;
    });
    boot.acceptRelease = () => {
      isAccepted = true;
      if (registration.waiting) registration.waiting.postMessage("activate");
      else location.reload();
    };
    // An installed app may stay open for weeks without a page load.
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  }

  async function start() {
    // first.js may have put a failure in its place.
    if (!document.getElementById("loading")) return;
    compileEarly();
    // If storage is blocked, the app says so.
    warmDatabase().catch(() => {});
    try {
      const { default: run } = await import(`${release}caselle.js`);
      await run({ module_or_path: compile(`${release}caselle_bg.wasm`) });
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      console.error(error);
      showLoadFailure();
    }
  }

  document.addEventListener("DOMContentLoaded", start);
  window.caselleBoot = boot;
})();
