//! Keeping the screen awake.

use gloo::utils::{document, window};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::events::use_redraw_on;
use super::script::{call, property, settled};

#[hook]
pub fn use_wake_lock(wanted: bool) {
    // The browser drops the lock when the tab is hidden, so it is asked for again on return.
    use_redraw_on(&["visibilitychange"]);
    use_effect_with(wanted && !document().hidden(), |&active| {
        let locks = property(&window().navigator(), "wakeLock").filter(|_| active);
        let request = locks.and_then(|locks| call(&locks, "request", &"screen".into()));
        let watched = request.clone();
        // A refusal is no error, but an unwatched one would be logged as such.
        spawn_local(async move { drop(settled(watched).await) });
        move || {
            spawn_local(async move {
                if let Some(lock) = settled(request).await {
                    call(&lock, "release", &JsValue::UNDEFINED);
                }
            });
        }
    });
}
