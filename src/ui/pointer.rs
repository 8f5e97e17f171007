//! Gestures on an element, from pointer events. The element needs `touch-action: none`.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::base::camera::Point;
use crate::base::gesture::{Gesture, Recogniser};
use crate::browser::events::use_node_events;

const LONG_PRESS_MILLIS: u32 = 350;
const EVENTS: &[&str] = &["pointerdown", "pointermove", "pointerup", "pointercancel"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct GestureOptions {
    /// Whether the mouse's main button counts as a finger.
    pub mouse: bool,
    /// One path for every platform: iOS sends no `contextmenu` on a long press, and Android's must be ignored.
    pub long_press: bool,
}

/// Reports gestures in pixels from the top left of `node`.
#[hook]
pub fn use_gestures(node: &NodeRef, options: GestureOptions, ongesture: Callback<Gesture>) {
    let recogniser = use_mut_ref(Recogniser::default);
    let long_press_timer = use_mut_ref(|| None::<Timeout>);
    let latest = use_mut_ref(Callback::noop);
    *latest.borrow_mut() = ongesture;
    let emit = Callback::from(move |gesture: Option<Gesture>| {
        let ongesture = latest.borrow().clone();
        if let Some(gesture) = gesture {
            ongesture.emit(gesture);
        }
    });
    let surface = node.clone();
    let handler = move |event: &Event| {
        let (event, Some(surface)) = (event.unchecked_ref::<PointerEvent>(), surface.cast::<Element>()) else { return };
        if event.pointer_type() == "mouse" && (!options.mouse || event.button() > 0) {
            return;
        }
        let (id, at) = (event.pointer_id(), position_in(&surface, event));
        let gesture = match event.type_().as_str() {
            "pointerdown" => {
                let _ = surface.set_pointer_capture(id);
                let onhold = {
                    let (recogniser, emit) = (Rc::clone(&recogniser), emit.clone());
                    move || {
                        let gesture = recogniser.borrow_mut().held();
                        emit.emit(gesture);
                    }
                };
                *long_press_timer.borrow_mut() = options.long_press.then(|| Timeout::new(LONG_PRESS_MILLIS, onhold));
                Some(recogniser.borrow_mut().down(id, at, event.is_primary()))
            }
            "pointermove" => recogniser.borrow_mut().moved(id, at),
            "pointerup" => recogniser.borrow_mut().up(id, at),
            _ => recogniser.borrow_mut().cancel(id),
        };
        emit.emit(gesture);
    };
    use_node_events(node, EVENTS, Rc::new(handler));
}

/// Where a mouse, wheel or pointer event happened, in pixels from the top left of `surface`.
pub fn position_in(surface: &Element, event: &MouseEvent) -> Point {
    let corner = surface.get_bounding_client_rect();
    Point::new(f64::from(event.client_x()) - corner.left(), f64::from(event.client_y()) - corner.top())
}
