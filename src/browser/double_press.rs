//! A button that goes away when pressed, such as Close, or is covered by what it opens, such as More, would leave the
//! second press of two to something else. So for a moment a small shield stands in its place.

use std::cell::RefCell;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{body, document, window};
use js_sys::JSON;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, Event, MouseEvent, MutationObserver};

/// Windows's and macOS's usual limit for a double click.
const MILLIS: u32 = 500;
/// Whatever can take a button away, or put a dialog over the shield.
const CHANGES: &str = r#"{"subtree":true,"childList":true,"attributeFilter":["hidden","open"]}"#;

struct Shield {
    element: Element,
    observer: MutationObserver,
    _handlers: (Closure<dyn Fn()>, EventListener, Timeout),
}

thread_local! {
    static SHIELD: RefCell<Option<Shield>> = const { RefCell::new(None) };
}

pub fn watch() {
    for name in ["click", "keydown"] {
        let replace = |event: &Event| SHIELD.set(Shield::for_click(event));
        EventListener::new_with_options(&window(), name, EventListenerOptions::run_in_capture_phase(), replace)
            .forget();
    }
}

impl Shield {
    /// `None` unless a pointer has pressed a button or a link. A board's cells have a role, and never go away.
    fn for_click(event: &Event) -> Option<Self> {
        let click = event.dyn_ref::<MouseEvent>().filter(|click| click.detail() > 0)?;
        let button = event.target()?.dyn_into::<Element>().ok()?.closest("button:not([role]), a").ok()??;
        let element = document().create_element("div").ok()?;
        element.set_attribute("class", "shield").ok()?;
        element.set_attribute("style", &format!("left:{}px;top:{}px", click.client_x(), click.client_y())).ok()?;
        let place = Closure::<dyn Fn()>::new({
            let element = element.clone();
            move || place(&element, &button)
        });
        let observer = MutationObserver::new(place.as_ref().unchecked_ref()).ok()?;
        observer.observe_with_options(&body(), JSON::parse(CHANGES).ok()?.unchecked_ref()).ok()?;
        // A press would take the focus from where the closing has put it.
        let options = EventListenerOptions::enable_prevent_default();
        let keep_focus = EventListener::new_with_options(&element, "mousedown", options, Event::prevent_default);
        Some(Self { element, observer, _handlers: (place, keep_focus, Timeout::new(MILLIS, || SHIELD.set(None))) })
    }
}

/// Nothing can lie over a modal dialog but from inside it.
fn place(shield: &Element, button: &Element) {
    let host = document().query_selector("dialog[open]").ok().flatten().unwrap_or_else(|| body().into());
    let is_out_of_reach =
        !host.contains(Some(button)) || matches!(button.closest("[hidden], [aria-expanded=true]"), Ok(Some(_)));
    if is_out_of_reach && shield.parent_element().as_ref() != Some(&host) {
        let _ = host.append_child(shield);
    }
}

impl Drop for Shield {
    fn drop(&mut self) {
        self.observer.disconnect();
        self.element.remove();
    }
}
