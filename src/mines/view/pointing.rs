//! The mouse, fingers and assistive clicks on the field.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::row::place_of;
use super::viewport::Viewport;
use crate::base::gesture::Gesture;
use crate::browser::events::use_node_events;
use crate::mines::mouse::{Input, LEFT, Mouse, RIGHT};
use crate::ui::pointer::{Listen, position_in, use_gestures};

const EVENTS: &[&str] = &[
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
    "mousedown",
    "click",
    "contextmenu",
    "wheel",
    "scroll",
];
/// A click this soon after a release is only the browser's echo of it.
const ECHO_MILLIS: f64 = 400.0;
const WHEEL_FACTOR: f64 = 1.1;

/// An input at a column and row.
pub type Aimed = (Input, (usize, usize));

/// Reports inputs, and returns the one that a release would make.
#[hook]
pub fn use_pointing(viewport: &Viewport, oninput: Callback<Aimed>) -> Option<Aimed> {
    let armed = use_state_eq(|| None);
    let pointing =
        Pointing { viewport: viewport.clone(), memory: use_ref(Memory::default), armed: armed.setter(), oninput };
    let fingers = pointing.clone();
    let ongesture = Callback::from(move |gesture| fingers.on_gesture(gesture));
    use_gestures(&viewport.window, Listen { mouse: false, long_press: true }, ongesture);
    use_node_events(&viewport.window, EVENTS, Rc::new(move |event| pointing.on_event(event)));
    *armed
}

/// The column and row of the cell that an event happened on.
pub fn target_place(event: &Event) -> Option<(usize, usize)> {
    place_of(&event.target_dyn_into::<Element>()?.id())
}

#[derive(Default)]
struct Memory {
    mouse: Cell<Mouse>,
    echoes_until: Cell<f64>,
}

#[derive(Clone)]
struct Pointing {
    viewport: Viewport,
    memory: Rc<Memory>,
    armed: UseStateSetter<Option<Aimed>>,
    oninput: Callback<Aimed>,
}

impl Pointing {
    fn send(&self, input: Option<Input>, place: Option<(usize, usize)>) {
        if let Some(aimed) = input.zip(place) {
            self.oninput.emit(aimed);
        }
    }

    fn on_gesture(&self, gesture: Gesture) {
        let place = |at| self.viewport.place_at(at);
        self.armed.set(if let Gesture::Press(at) = gesture { Some(Input::Main).zip(place(at)) } else { None });
        match gesture {
            Gesture::Tap(at) => self.send(Some(Input::Main), place(at)),
            Gesture::LongPress(at) => self.send(Some(Input::Hold), place(at)),
            Gesture::Drag { from, to, .. } => self.viewport.pan(to - from),
            Gesture::Pinch { centre, factor, shift } => {
                self.viewport.zoom(Some(factor), Some(centre));
                self.viewport.pan(shift);
            }
            Gesture::Press(_) | Gesture::Drop { .. } | Gesture::Cancel => {}
        }
    }

    fn on_event(&self, event: &Event) {
        let Some(window) = self.viewport.window.cast::<Element>() else { return };
        let pointer = event.unchecked_ref::<PointerEvent>();
        match event.type_().as_str() {
            "scroll" => self.viewport.look(),
            "contextmenu" => event.prevent_default(),
            // The middle button would start the browser's own scrolling.
            "mousedown" if pointer.button() == 1 => event.prevent_default(),
            "wheel" if pointer.ctrl_key() => {
                event.prevent_default();
                let is_closer = event.unchecked_ref::<WheelEvent>().delta_y() < 0.0;
                let factor = if is_closer { WHEEL_FACTOR } else { 1.0 / WHEEL_FACTOR };
                self.viewport.zoom(Some(factor), Some(position_in(&window, pointer)));
            }
            // Screen readers and voice control click without pressing anything.
            "click" if event.time_stamp() > self.memory.echoes_until.get() => {
                self.send(Some(Input::Main), target_place(event));
            }
            "mousedown" | "wheel" | "click" => {}
            kind if pointer.pointer_type() == "mouse" => self.on_mouse(kind, pointer, &window),
            "pointerup" if !pointer.pointer_type().is_empty() => self.expect_echo(event),
            _ => {}
        }
    }

    fn expect_echo(&self, event: &Event) {
        self.memory.echoes_until.set(event.time_stamp() + ECHO_MILLIS);
    }

    /// A second button going down or up arrives as a `pointermove`.
    fn on_mouse(&self, kind: &str, event: &PointerEvent, window: &Element) {
        let mut mouse = self.memory.mouse.get();
        if kind == "pointerdown" && target_place(event).is_some() {
            mouse = Mouse::default();
            let _ = window.set_pointer_capture(event.pointer_id());
        } else if !mouse.is_down() {
            return;
        }
        let place = self.viewport.place_at(position_in(window, event));
        // Control and a click is a Mac's right button.
        let held = if event.buttons() == LEFT && event.ctrl_key() { RIGHT } else { event.buttons() };
        let mut input = None;
        if kind != "pointercancel" && event.button() >= 0 {
            input = mouse.update(held);
            self.expect_echo(event);
        } else if kind == "pointercancel" || held == 0 {
            // The release happened where the page could not see it.
            mouse = Mouse::default();
        }
        self.memory.mouse.set(mouse);
        self.armed.set(mouse.armed().zip(place));
        self.send(input, place);
    }
}
