// A release has it inline, so that it runs even if no other file arrives. It is ES5, so that it runs in any browser.
"use strict";

(function () {
  // One for each folder of locales/.
  var LANGUAGES = ["en", "it", "ru", "tr"];
  var LANGUAGE_KEY = "caselle-language";

  var root = document.documentElement;
  // The first is for a light system, and the second for a dark one.
  var bars = document.querySelectorAll(/** @type {"meta"} */ ("meta[name=theme-color]"));
  /** @type {Record<string, string | undefined>} */
  var barColours = { light: bars[0].content, dark: bars[1].content, contrast: "#000000" };

  /** @param {string} theme */
  function showTheme(theme) {
    root.setAttribute("data-theme", theme);
    bars[0].content = barColours[theme] || barColours.light || "";
    bars[1].content = barColours[theme] || barColours.dark || "";
  }
  window.caselleTheme = showTheme;
  try {
    // The second place is format 1's, until it has been migrated.
    showTheme(localStorage.getItem("caselle-theme") || JSON.parse(localStorage.getItem("caselle.settings.app") || "").data.theme);
  } catch (_unread) {
    showTheme("system");
  }

  /**
   * Our language for a tag such as `it-CH`, if we have it.
   * @param {string | null | undefined} tag
   */
  function known(tag) {
    var language = (tag || "").toLowerCase().split(/[-_]/)[0];
    return LANGUAGES.indexOf(language) < 0 ? "" : language;
  }

  /** @param {"localStorage" | "sessionStorage"} storage */
  function stored(storage) {
    try {
      return known(window[storage].getItem(LANGUAGE_KEY));
    } catch (_blocked) {
      return "";
    }
  }

  var tabLanguage = stored("sessionStorage");

  /** @param {string} language Empty for none. */
  function setTabLanguage(language) {
    tabLanguage = language;
    try {
      sessionStorage.setItem(LANGUAGE_KEY, language);
    } catch (_blocked) {
      // It then lasts until the next reload.
    }
  }

  // The tab keeps a link's language, and the address drops it, or a reload would undo a later choice in Settings.
  var asked = /([?#&])lang=([^&#]*)&?/.exec(location.search + location.hash);
  if (asked) {
    setTabLanguage(known(asked[2]) || tabLanguage);
    history.replaceState(history.state, "", location.href.replace(asked[0], asked[1]).replace(/[?&](?=#)|[?#&]$/g, ""));
  }

  function browserLanguage() {
    return (navigator.languages || [navigator.language]).map(known).filter(Boolean)[0] || "en";
  }

  /** @param {string} setting Empty for none. */
  function chooseLanguage(setting) {
    return tabLanguage || known(setting) || browserLanguage();
  }

  function translate() {
    var texts = (window.caselleTexts || {})[root.lang] || {};
    [].forEach.call(document.querySelectorAll("#app [data-text]"), function (/** @type {Element} */ element) {
      element.textContent = texts[element.getAttribute("data-text") || ""] || element.textContent;
    });
  }

  window.caselleLanguage = { choose: chooseLanguage, ofBrowser: browserLanguage, setForTab: setTabLanguage };
  root.lang = chooseLanguage(stored("localStorage"));
  // The page's own title is English, and stands until the app sets one.
  if (root.lang !== "en") document.title = "Caselle";
  // This comes before the deferred scripts, which may hang.
  document.addEventListener("readystatechange", function () {
    if (document.readyState === "interactive") translate();
  });

  /**
   * Replaces the app, or the loading screen, with the template that has this id.
   * @param {string} id
   * @param {() => void} [beforeReload]
   */
  function showFailure(id, beforeReload) {
    var app = /** @type {HTMLElement} */ (document.getElementById("app"));
    app.innerHTML = /** @type {HTMLElement} */ (document.getElementById(id)).innerHTML;
    translate();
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
