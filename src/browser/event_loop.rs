//! Breaking long work on the page into short tasks.

use gloo::timers::callback::Timeout;
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

/// Lets the browser take input and draw.
pub async fn next_task() {
    let mut wait = |resolve: js_sys::Function, _| {
        Timeout::new(0, move || drop(resolve.call0(&JsValue::UNDEFINED))).forget();
    };
    let _ = JsFuture::from(Promise::new(&mut wait)).await;
}
