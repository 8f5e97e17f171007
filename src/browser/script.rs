//! Calls to browser features that may be missing, or that web-sys does not bind.

use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

pub fn property(owner: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(owner, &name.into()).ok().filter(|value| !value.is_undefined())
}

/// `None` if there is no such method or it throws.
pub fn call(owner: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    property(owner, method)?.dyn_into::<Function>().ok()?.call1(owner, argument).ok()
}

/// What a call's promise came to, or `None` if it failed.
pub async fn settled(promise: Option<JsValue>) -> Option<JsValue> {
    JsFuture::from(Promise::resolve(&promise?)).await.ok()
}
