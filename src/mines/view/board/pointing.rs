//! The mouse, fingers and assistive clicks on the field.

use std::cell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::row::target_of;
use super::scene::Scene;
use crate::base::camera::{Camera, Point};
use crate::base::gesture::Gesture;
use crate::base::viewport::ViewInput;
use crate::browser::events::use_node_events;
use crate::mines::game::controls::Controls;
use crate::mines::game::mouse::{LEFT, Mouse, Press, RIGHT};
use crate::mines::game::{Input, camera};
use crate::mines::rules::{Cell, Size};
use crate::ui::cue::vibrate;
use crate::ui::pointer::{GestureOptions, position_in, use_gestures};
use crate::ui::viewport::{inner_size, scroll_offset};

const EVENTS: &[&str] =
    &["pointerdown", "pointermove", "pointerup", "pointercancel", "mousedown", "click", "contextmenu"];
/// A click this soon after a release is the browser's own report of that release.
const ECHO_MILLIS: f64 = 400.0;
const VIBRATION_MILLIS: u32 = 20;

/// What a pointer is over, and what its presses do.
#[derive(Clone, PartialEq)]
pub struct Surface {
    pub scroller: NodeRef,
    /// Pixels to a cell, once the room for the field is known.
    pub scale: Option<f64>,
    pub controls: Controls,
    pub vibrates: bool,
    pub input: Callback<Input>,
}

/// Reports presses on the surface, and returns the one that a release would make.
#[hook]
pub fn use_pointing(surface: &Surface, scene: &Scene) -> Option<(Press, Cell)> {
    let (armed, size, takes_clicks) = (use_state_eq(|| None), scene.field.size(), scene.takes_clicks);
    let memory = use_ref(Memory::default);
    let pointing = Rc::new(Pointing { surface: surface.clone(), size, takes_clicks, memory, armed: armed.setter() });
    let ongesture = Callback::from({
        let pointing = Rc::clone(&pointing);
        move |gesture| pointing.on_gesture(gesture)
    });
    use_gestures(&surface.scroller, GestureOptions { mouse: false, long_press: true }, ongesture);
    use_node_events(&surface.scroller, EVENTS, Rc::new(move |event| pointing.on_event(event)));
    armed.filter(|&(_, cell)| takes_clicks && cell < size.cells())
}

/// What has to last from one event to the next.
#[derive(Default)]
struct Memory {
    mouse: cell::Cell<Mouse>,
    /// The time stamp up to which a click is ignored.
    echoes_until: cell::Cell<f64>,
}

struct Pointing {
    surface: Surface,
    size: Size,
    takes_clicks: bool,
    memory: Rc<Memory>,
    armed: UseStateSetter<Option<(Press, Cell)>>,
}

impl Pointing {
    /// Asks the browser for the scrolling, because its scroll event may come a frame late.
    fn cell_at(&self, pixel: Point) -> Option<Cell> {
        let scroller = self.surface.scroller.cast::<Element>()?;
        let (board, window) = (camera::board(self.size), inner_size(&scroller));
        let camera = Camera::new(board, window, self.surface.scale?).scrolled(scroll_offset(&scroller), window);
        camera::cell_at(&camera, self.size, pixel)
    }

    fn send(&self, press: Option<Press>, cell: Option<Cell>) {
        let (Some(press), Some(_)) = (press, cell) else { return };
        let Surface { controls, vibrates, ref input, .. } = self.surface;
        if press == Press::Hold && vibrates && self.takes_clicks {
            vibrate(VIBRATION_MILLIS);
        }
        input.emit(Input::Press { press, cell, controls });
    }

    fn on_gesture(&self, gesture: Gesture) {
        self.armed.set(if let Gesture::Press(at) = gesture { Some(Press::Main).zip(self.cell_at(at)) } else { None });
        match (gesture, ViewInput::of_gesture(gesture)) {
            (Gesture::Tap(at), _) => self.send(Some(Press::Main), self.cell_at(at)),
            (Gesture::LongPress(at), _) => self.send(Some(Press::Hold), self.cell_at(at)),
            (_, Some(input)) => self.surface.input.emit(Input::View(input)),
            (_, None) => {}
        }
    }

    fn on_event(&self, event: &Event) {
        let pointer = event.unchecked_ref::<PointerEvent>();
        match event.type_().as_str() {
            "contextmenu" => event.prevent_default(),
            // The middle button would start the browser's own scrolling.
            "mousedown" if pointer.button() == 1 => event.prevent_default(),
            // Screen readers and voice control click without pressing anything.
            "click" if event.time_stamp() > self.memory.echoes_until.get() => {
                self.send(Some(Press::Main), target_of(event).and_then(|(x, y)| self.size.cell(x, y)));
            }
            "mousedown" | "click" => {}
            kind if pointer.pointer_type() == "mouse" => self.on_mouse(kind, pointer),
            "pointerup" if !pointer.pointer_type().is_empty() => self.expect_echo(event),
            _ => {}
        }
    }

    fn expect_echo(&self, event: &Event) {
        self.memory.echoes_until.set(event.time_stamp() + ECHO_MILLIS);
    }

    /// A second button going down or up arrives as a `pointermove`.
    fn on_mouse(&self, kind: &str, event: &PointerEvent) {
        let Some(scroller) = self.surface.scroller.cast::<Element>() else { return };
        let mut mouse = self.memory.mouse.get();
        // The scroll bars are the scroller's own. A tile's rounded corner is its row's, and counts.
        if kind == "pointerdown" && event.target().is_some_and(|target| target != **scroller) {
            mouse = Mouse::default();
            let _ = scroller.set_pointer_capture(event.pointer_id());
        } else if !mouse.is_down() {
            return;
        }
        let cell = self.cell_at(position_in(&scroller, event));
        // Control and a click is a Mac's right button.
        let held = if event.buttons() == LEFT && event.ctrl_key() { RIGHT } else { event.buttons() };
        let mut press = None;
        if kind != "pointercancel" && event.button() >= 0 {
            press = mouse.update(held);
            self.expect_echo(event);
        } else if kind == "pointercancel" || held == 0 {
            // The release happened where the page could not see it.
            mouse = Mouse::default();
        }
        self.memory.mouse.set(mouse);
        self.armed.set(mouse.armed().zip(cell));
        self.send(press, cell);
    }
}
