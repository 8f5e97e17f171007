//! Moving the keyboard focus without scrolling the page.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

pub fn on(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
}

pub fn on_id(id: &str) {
    if let Some(element) = document().get_element_by_id(id) {
        on(&element);
    }
}

/// On the board's one tab stop.
pub fn on_board() {
    if let Ok(Some(element)) = document().query_selector(".stage [tabindex='0']") {
        on(&element);
    }
}

/// Whether the focus is on, or inside, an element that matches `selector`.
pub fn is_within(selector: &str) -> bool {
    document().active_element().is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

/// Gives a function that returns the focus to where it is now.
pub fn remember() -> impl Fn() {
    let focused = document().active_element();
    move || {
        if let Some(element) = &focused {
            on(element);
        }
    }
}
