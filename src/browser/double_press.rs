//! A button that goes away when pressed, such as Close, would leave the second press of two to whatever lies beneath.
//! That press is dropped before anything on the page hears of it.

use std::cell::RefCell;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};

use crate::base::camera::Point;
use crate::base::gesture::repeats;

const EVENTS: [&str; 5] = ["pointerdown", "mousedown", "pointerup", "mouseup", "click"];

#[derive(Default)]
struct Presses {
    /// The button last clicked, with where and when.
    last: Option<(Element, Point, f64)>,
    is_dropping: bool,
}

thread_local! {
    static PRESSES: RefCell<Presses> = RefCell::default();
}

pub fn watch() {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    for name in EVENTS {
        let hear = move |event: &Event| {
            if PRESSES.with_borrow_mut(|presses| presses.drops(name, event.unchecked_ref())) {
                event.stop_immediate_propagation();
                event.prevent_default();
            }
        };
        EventListener::new_with_options(&window(), name, options, hear).forget();
    }
}

impl Presses {
    fn drops(&mut self, name: &str, event: &PointerEvent) -> bool {
        let (at, time) = (Point::new(event.client_x().into(), event.client_y().into()), event.time_stamp());
        match name {
            "pointerdown" => {
                self.is_dropping = self.last.take().is_some_and(|(button, first_at, first_time)| {
                    repeats(at - first_at, time - first_time, event.pointer_type() == "mouse")
                        && button.get_bounding_client_rect().width() == 0.0
                });
            }
            // A key or a screen reader clicks without a pointer.
            "click" if event.detail() == 0 => return false,
            "click" => {
                let button =
                    event.target().and_then(|target| target.dyn_into::<Element>().ok()?.closest("button, a").ok()?);
                self.last = button.map(|button| (button, at, time));
                return std::mem::take(&mut self.is_dropping);
            }
            _ => {}
        }
        self.is_dropping
    }
}
