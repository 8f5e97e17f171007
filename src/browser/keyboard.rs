//! What the player's keys are called. Only Chromium tells, and elsewhere they go by a US keyboard.

use js_sys::JsString;

use super::boot;

/// The key in the place that this letter has on a US keyboard, in upper case.
pub fn place_label(letter: char) -> String {
    boot::key_at(letter.to_ascii_uppercase())
}

/// By the browser's tables, because Rust's would weigh on the page.
pub fn upper_case(key: &str) -> String {
    JsString::from(key).to_upper_case().into()
}

pub fn is_latin() -> bool {
    place_label('a').is_ascii()
}

/// The key that `base::keys::shortcut` takes for this letter.
pub fn shortcut_label(letter: char) -> String {
    if is_latin() { letter.to_ascii_uppercase().into() } else { place_label(letter) }
}
