//! What `static/boot.js` does for the app: the parts that have to outlive the wasm.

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
