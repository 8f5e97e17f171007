//! What `static/boot.js` and `first.js` do for the app: what comes before the wasm, or has to outlive it.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::Worker;

#[wasm_bindgen(js_namespace = caselleBoot)]
extern "C" {
    /// Replaces the app with a screen that leads back to the saved game.
    #[wasm_bindgen(js_name = showCrash)]
    pub fn show_crash();

    /// Replaces the loading screen with one that offers to load the page again.
    #[wasm_bindgen(js_name = showLoadFailure)]
    pub fn show_load_failure();

    /// Resolves to a part of a language's texts, or to an empty text if the download fails.
    #[wasm_bindgen(js_name = fetchTexts)]
    pub fn fetch_texts(language: &str, part: &str) -> Promise;

    /// Names the language in `<html lang>`, and has the service worker keep it.
    #[wasm_bindgen(js_name = takeUpLanguage)]
    pub fn take_up_language(language: &str);

    #[wasm_bindgen(js_name = languageOnShow)]
    pub fn language_on_show() -> String;

    /// The language with the player's own region, such as `en-GB`, if the browser names one.
    #[wasm_bindgen(js_name = localeOf)]
    pub fn locale_of(language: &str) -> String;

    /// In upper case, what the key types that has this capital on a US keyboard.
    #[wasm_bindgen(js_name = keyAt)]
    pub fn key_at(letter: char) -> String;

    /// A worker that sends the message `exited` if it ends by itself.
    #[wasm_bindgen(catch, js_name = startWorker)]
    pub fn start_worker() -> Result<Worker, JsValue>;

    /// Has the service worker fetch the whole release, and watch for the next.
    #[wasm_bindgen(js_name = keepOffline)]
    pub fn keep_offline();

    /// For when a file did not arrive: if the host has moved on to another release, `new_release` resolves.
    #[wasm_bindgen(js_name = checkRelease)]
    pub fn check_release();

    /// Resolves the next time that a newer release is found.
    #[wasm_bindgen(js_name = newRelease)]
    pub fn new_release() -> Promise;

    /// Reloads the page as the newer release.
    #[wasm_bindgen(js_name = acceptRelease)]
    pub fn accept_release();
}

#[wasm_bindgen]
extern "C" {
    /// Colours the page, and the browser's own bars.
    #[wasm_bindgen(js_name = caselleTheme)]
    pub fn show_theme(name: &str);
}

#[wasm_bindgen(js_namespace = caselleLanguage)]
extern "C" {
    /// The tab's own language, or else `setting` unless that is empty, or else the browser's.
    #[wasm_bindgen(js_name = choose)]
    pub fn choose_language(setting: &str) -> String;

    /// The browser's first language that we have.
    #[wasm_bindgen(js_name = ofBrowser)]
    pub fn browser_language() -> String;

    /// Empty for none.
    #[wasm_bindgen(js_name = setForTab)]
    pub fn set_tab_language(language: &str);
}
