//! Keys that work anywhere on a game's page.

use std::rc::Rc;

use gloo::utils::document;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::focus;
use crate::base::keys::shortcut;
use crate::browser::events::use_window_events;

type KeyHandler = dyn Fn(&KeyboardEvent, &str) -> bool;

/// Offers `handler` each key that is not meant for a field, a dialog, the menu or the browser. It also gets the
/// key's `shortcut`, and returns whether it used the key, which then does nothing else, such as scrolling.
#[hook]
pub fn use_page_keys(handler: Rc<KeyHandler>) {
    let onkey = move |event: &Event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let is_taken = event.default_prevented()
            || has_modifier(event)
            || focus::is_within("input:not([type=checkbox]), textarea, select")
            || matches!(document().query_selector("dialog[open], #more-button[aria-expanded=true]"), Ok(Some(_)));
        if !is_taken && handler(event, &shortcut(&event.key(), &event.code())) {
            event.prevent_default();
        }
    };
    use_window_events(&["keydown"], Rc::new(onkey));
}

/// Such keys belong to the browser or the screen reader. AltGr, which some layouts need for a sign, does not count.
pub fn has_modifier(event: &KeyboardEvent) -> bool {
    (event.ctrl_key() || event.alt_key()) && !is_typed_with_alt_graph(event) || event.meta_key()
}

/// Firefox on a Mac reports Option as AltGr, also with an arrow or a letter.
fn is_typed_with_alt_graph(event: &KeyboardEvent) -> bool {
    event.get_modifier_state("AltGraph") && matches!(event.key().as_bytes(), [sign] if sign.is_ascii_punctuation())
}
