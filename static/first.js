// A release has it inline, so that it runs even if no other file arrives. It is ES5, so that it runs in any browser.
"use strict";

(function () {
  var root = document.documentElement;
  try {
    // The second place is format 1's, until it has been migrated.
    var theme = localStorage.getItem("caselle-theme") || JSON.parse(localStorage.getItem("caselle.settings.app") || "").data.theme;
    root.setAttribute("data-theme", theme);
  } catch (_unread) {
    root.setAttribute("data-theme", "system");
  }

  /**
   * Replaces the app, or the loading screen, with the template that has this id.
   * @param {string} id
   * @param {() => void} [beforeReload]
   */
  function showFailure(id, beforeReload) {
    var app = /** @type {HTMLElement} */ (document.getElementById("app"));
    app.innerHTML = /** @type {HTMLElement} */ (document.getElementById(id)).innerHTML;
    var button = app.querySelector("button");
    if (!button) return;
    button.onclick = function () {
      if (beforeReload) beforeReload();
      location.reload();
    };
    button.focus();
  }
  window.caselleFailure = showFailure;

  // A file that hangs fires no event. The download goes on meanwhile, in case it is only slow.
  setTimeout(function () {
    var slow = document.getElementById("slow");
    if (!slow) return;
    slow.hidden = false;
    /** @type {HTMLElement} */ (slow.querySelector("button")).onclick = function () {
      location.reload();
    };
  }, 15000);

  // The newest features that the app cannot do without. A browser that has them has the scripts' and the wasm's too.
  var isNewEnough = window.CSS && CSS.supports("container-type", "size") && CSS.supports("height", "1dvh") && window.HTMLDialogElement;

  document.addEventListener("DOMContentLoaded", function () {
    if (!isNewEnough) showFailure("too-old");
    else if (!window.WebAssembly) showFailure("no-wasm");
    else if (!window.caselleBoot) showFailure("not-loaded");
  });
})();
