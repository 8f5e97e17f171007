//! What `static/boot.js` does for the app: the parts that have to outlive the wasm.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = caselleBoot)]
extern "C" {
    /// Replaces the app with a screen that leads back to the saved game.
    #[wasm_bindgen(js_name = showCrash)]
    pub fn show_crash();

    /// Resolves once a newer release is ready.
    #[wasm_bindgen(js_name = newRelease)]
    pub fn new_release() -> Promise;

    /// Reloads the page as the newer release.
    #[wasm_bindgen(js_name = acceptRelease)]
    pub fn accept_release();
}
