//! The browser's storage apart from the database: `localStorage`, and how much there is room for.

use gloo::utils::window;
use wasm_bindgen::JsValue;
use web_sys::Storage;

use super::script::{call, property, settled};
use crate::saves::preferences::{AppPreferences, Theme};

/// `static/first.js` reads these before the first paint.
const THEME: &str = "caselle-theme";
const LANGUAGE: &str = "caselle-language";

/// `None` where storage is blocked. gloo's `LocalStorage` would throw there, even on a read.
fn local() -> Option<Storage> {
    window().local_storage().ok()?
}

pub fn get(key: &str) -> Option<String> {
    local()?.get_item(key).ok()?
}

/// `None` removes the key. Says whether it was done.
pub fn set(key: &str, text: Option<&str>) -> bool {
    local().is_some_and(|storage| {
        text.map_or_else(|| storage.remove_item(key), |text| storage.set_item(key, text)).is_ok()
    })
}

/// In no order.
pub fn keys(prefix: &str) -> Vec<String> {
    let keys = local().map(|storage| js_sys::Object::keys(&storage)).unwrap_or_default();
    keys.iter().filter_map(|key| key.as_string()).filter(|key| key.starts_with(prefix)).collect()
}

pub fn remember_for_first_paint(AppPreferences { theme, language, .. }: &AppPreferences) {
    set(THEME, (*theme != Theme::System).then_some(theme.name()));
    set(LANGUAGE, (!language.is_empty()).then_some(language));
}

/// `None` where there is no `navigator.storage`, as on plain HTTP.
async fn ask(method: &str) -> Option<JsValue> {
    settled(call(&property(&window().navigator(), "storage")?, method, &JsValue::UNDEFINED)).await
}

/// Whether the browser has promised not to clear the site's data by itself.
pub async fn is_persistent() -> Option<bool> {
    ask("persisted").await?.as_bool()
}

/// Asks for that promise. Firefox asks the player in turn.
pub async fn persist() -> Option<bool> {
    ask("persist").await?.as_bool()
}

/// The bytes that the site takes, its offline copy included.
pub async fn usage() -> Option<u64> {
    Some(property(&ask("estimate").await?, "usage")?.as_f64()? as u64)
}
