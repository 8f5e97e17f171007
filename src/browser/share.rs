//! The clipboard and the system's share sheet. Both are missing on plain HTTP.

use gloo::utils::window;
use js_sys::Promise;
use wasm_bindgen_futures::{JsFuture, spawn_local};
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

/// Opens the share sheet. If there is none, or the browser refuses, `otherwise` is called.
pub fn share(text: Option<&str>, url: &str, otherwise: Callback<()>) {
    let data = ShareData::new();
    data.set_url(url);
    if let Some(text) = text {
        data.set_text(text);
    }
    let Some(sharing) = call(&window().navigator(), "share", &data) else { return otherwise.emit(()) };
    spawn_local(async move {
        // Closing the sheet rejects the promise too.
        if let Err(error) = JsFuture::from(Promise::resolve(&sharing)).await
            && property(&error, "name").is_none_or(|name| name != "AbortError")
        {
            otherwise.emit(());
        }
    });
}
