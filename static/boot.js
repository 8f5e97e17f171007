// What cannot wait for the wasm, or must outlive it: the theme, loading, failures and new releases.
"use strict";

(() => {
  const root = document.documentElement;
  const release = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  root.dataset.release = release;

  try {
    root.dataset.theme = JSON.parse(localStorage.getItem("caselle.settings.app") ?? "").data.theme;
  } catch {
    root.dataset.theme = "system";
  }

  /**
   * @param {string} heading
   * @param {string} advice
   * @param {string} action
   */
  function showFailure(heading, advice, action) {
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById("failure"));
    const screen = /** @type {HTMLElement} */ (template.content.firstElementChild?.cloneNode(true));
    const [title, text, button] = screen.querySelectorAll("h1, p, button");
    [title.textContent, text.textContent, button.textContent] = [heading, advice, action];
    // Without its parameters, in case the link was the cause.
    const wasRunning = !document.getElementById("loading");
    button.addEventListener("click", () => {
      if (wasRunning) history.replaceState(null, "", location.pathname);
      location.reload();
    });
    document.getElementById("app")?.replaceChildren(screen);
    /** @type {HTMLElement} */ (button).focus();
  }

  function showCrash() {
    showFailure("Something went wrong", "Caselle had to stop. Your game is saved up to its last move.", "Back to your game");
  }

  /** @type {(value?: unknown) => void} */
  let offer = () => {};
  const offered = new Promise((resolve) => (offer = resolve));
  // src/browser/boot.rs calls these.
  const boot = { showCrash, newRelease: () => offered, acceptRelease: () => location.reload() };
  Object.assign(window, { caselleBoot: boot });

  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && showCrash());
  addEventListener("unhandledrejection", ({ reason }) => reason instanceof WebAssembly.RuntimeError && showCrash());

  /** @param {ServiceWorkerContainer} workers */
  async function watchReleases(workers) {
    const registration = await workers.register("service-worker.js");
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
    try {
      const { default: run } = await import(`${release}caselle.js`);
      await run();
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      console.error(error);
      showFailure("Caselle could not load", "Check the connection, and that this browser allows WebAssembly.", "Try again");
      return;
    }
    // Only a finished release has a hash in its folder's name, and a service worker. Failing to register costs
    // nothing but offline play.
    if (!release.endsWith("/release/") && "serviceWorker" in navigator) watchReleases(navigator.serviceWorker).catch(() => {});
  }

  document.addEventListener("DOMContentLoaded", start);
})();
