//! The clipboard and the system's share sheet. Both are missing on plain HTTP.

use gloo::utils::window;
use wasm_bindgen_futures::spawn_local;
use web_sys::ShareData;
use yew::Callback;

use super::script::{call, property, settled};

/// Copies `text`, then says whether the browser allowed it.
pub fn copy(text: &str, then: Callback<bool>) {
    let clipboard = property(&window().navigator(), "clipboard");
    let copying = clipboard.and_then(|clipboard| call(&clipboard, "writeText", &text.into()));
    spawn_local(async move { then.emit(settled(copying).await.is_some()) });
}

pub fn can_share() -> bool {
    property(&window().navigator(), "share").is_some()
}

pub fn share(url: &str) {
    let data = ShareData::new();
    data.set_url(url);
    let sharing = call(&window().navigator(), "share", &data);
    // Closing the sheet rejects the promise, which is no error.
    spawn_local(async move { drop(settled(sharing).await) });
}
