//! Keys that work anywhere on a game's page.

use std::rc::Rc;

use gloo::utils::document;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::focus;
use crate::browser::events::use_window_events;

/// Offers `handler` each key that is not meant for a field, a dialog, the menu or the browser. It returns whether it
/// used the key, which then does nothing else, such as scrolling.
#[hook]
pub fn use_page_keys(handler: Rc<dyn Fn(&KeyboardEvent) -> bool>) {
    let onkey = move |event: &Event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let is_taken = event.default_prevented()
            || has_modifier(event)
            || focus::is_within("input:not([type=checkbox]), textarea, select")
            || matches!(document().query_selector("dialog[open], #more-button[aria-expanded=true]"), Ok(Some(_)));
        if !is_taken && handler(event) {
            event.prevent_default();
        }
    };
    use_window_events(&["keydown"], Rc::new(onkey));
}

/// Such keys belong to the browser or the screen reader.
pub fn has_modifier(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.alt_key() || event.meta_key()
}
