//! The mouse, fingers and keys on a grid of squares.

use std::rc::Rc;

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::pieces::{place_of, square_at};
use crate::base::camera::Point;
use crate::base::cursor;
use crate::base::gesture::Gesture;
use crate::browser::events::use_node_events;
use crate::chess::rules::{Brush, Shape, Side, Square, Squares};
use crate::ui::focus;
use crate::ui::keys::has_modifier;
use crate::ui::pointer::{Listen, position_in, use_gestures};

const EVENTS: &[&str] = &["keydown", "focusin", "click", "mousedown", "mouseup", "contextmenu", "touchend"];
const RIGHT_BUTTON: i16 = 2;
/// The place, in reading order, of the near side's king's pawn.
const FIRST_CURSOR: usize = 52;

pub enum Input {
    Pick(Square),
    Lift(Square),
    /// `to` is `None` off the board.
    Drop {
        from: Square,
        to: Option<Square>,
    },
    Draw(Shape),
}

/// What a drag in progress has to remember. The page is not rendered again while the pointer moves.
#[derive(Default)]
struct Drag {
    piece: Option<Element>,
    arrow_from: Option<Square>,
}

impl Drag {
    fn release(&mut self) {
        if let Some(piece) = self.piece.take() {
            let _ = piece.remove_attribute("style");
        }
    }
}

struct Surface {
    grid: Element,
    bottom: Side,
}

impl Surface {
    fn square_size(&self) -> f64 {
        self.grid.get_bounding_client_rect().width() / 8.0
    }

    fn square(&self, at: Point) -> Option<Square> {
        let Point { x, y } = at * (1.0 / self.square_size());
        let is_inside = (0.0..8.0).contains(&x) && (0.0..8.0).contains(&y);
        is_inside.then(|| square_at(y as usize * 8 + x as usize, self.bottom))
    }

    fn find(&self, square: Square, inside: &str) -> Option<Element> {
        self.grid.query_selector(&format!("[data-square={square}] {inside}")).ok()?
    }

    fn carry(&self, piece: &Element, from: Square, to: Point) {
        let ((column, row), size) = (place_of(from, self.bottom), self.square_size());
        // Kept over the board, so that the page never grows a scroll bar.
        let shift = |pixel: f64, place: i32| (pixel.max(0.0).min(size * 8.0) - (f64::from(place) + 0.5) * size) as i32;
        let style = format!("z-index:3;translate:{}px {}px", shift(to.x, column), shift(to.y, row));
        let _ = piece.set_attribute("style", &style);
    }

    fn follow(&self, gesture: Gesture, movable: Squares, drag: &mut Drag) -> Option<Input> {
        match gesture {
            Gesture::Tap(at) => self.square(at).map(Input::Pick),
            Gesture::Drag { start, from, to } => {
                let (square, is_first) =
                    (self.square(start).filter(|&square| movable.contains(square))?, from == start);
                if is_first {
                    drag.piece = self.find(square, "img");
                }
                self.carry(drag.piece.as_ref()?, square, to);
                is_first.then_some(Input::Lift(square))
            }
            Gesture::Drop { start, at } => {
                drag.release();
                Some(Input::Drop { from: self.square(start)?, to: self.square(at) })
            }
            _ => {
                drag.release();
                None
            }
        }
    }

    fn key(&self, event: &KeyboardEvent, square: Square) -> Option<Input> {
        let (key, (column, row)) = (event.key(), place_of(square, self.bottom));
        if let Some((column, row)) = cursor::step(&key, (column as usize, row as usize), (8, 8)) {
            event.prevent_default();
            focus::on(&self.find(square_at(row * 8 + column, self.bottom), "")?);
        } else if key == "Enter" || key == " " {
            event.prevent_default();
            return (!event.repeat()).then_some(Input::Pick(square));
        }
        None
    }

    /// The right button draws.
    fn mouse(&self, event: &MouseEvent, drag: &mut Drag) -> Option<Input> {
        let to = self.square(position_in(&self.grid, event)).filter(|_| event.button() == RIGHT_BUTTON);
        if event.type_() == "mousedown" {
            drag.arrow_from = to;
            return None;
        }
        let brush = match (event.shift_key() || event.ctrl_key(), event.alt_key()) {
            (false, false) => Brush::Green,
            (true, false) => Brush::Red,
            (false, true) => Brush::Blue,
            (true, true) => Brush::Yellow,
        };
        Some(Input::Draw(Shape { from: drag.arrow_from.take()?, to: to?, brush }))
    }
}

/// The square that an element stands for.
pub fn square_of(element: &Element) -> Option<Square> {
    Square::parse(&element.get_attribute("data-square")?)
}

/// Takes the focus from a text field, which would keep the page's keys for itself.
pub fn leave_field() {
    if let Some(field) = document().active_element().filter(|_| focus::is_within("input, textarea")) {
        let _ = field.unchecked_into::<HtmlElement>().blur();
    }
}

/// Listens on the grid `node`, and returns the place in reading order of its one tab stop.
#[hook]
pub fn use_input(node: &NodeRef, bottom: Side, movable: Squares, oninput: Callback<Input>) -> usize {
    let cursor = use_state_eq(|| FIRST_CURSOR);
    let drag = use_mut_ref(Drag::default);

    let (grid, dragged, emit) = (node.clone(), Rc::clone(&drag), oninput.clone());
    let ongesture = move |gesture| {
        let input =
            grid.cast().and_then(|grid| Surface { grid, bottom }.follow(gesture, movable, &mut dragged.borrow_mut()));
        input.into_iter().for_each(|input| emit.emit(input));
    };
    use_gestures(node, Listen { mouse: true, long_press: false }, Callback::from(ongesture));

    let (grid, set_cursor) = (node.clone(), cursor.setter());
    let read = move |event: &Event| {
        let surface = Surface { grid: grid.cast()?, bottom };
        let square = event.target_dyn_into().as_ref().and_then(square_of);
        match event.type_().as_str() {
            "keydown" => surface.key(event.dyn_ref().filter(|event| !has_modifier(event))?, square?),
            "focusin" => {
                let (column, row) = place_of(square?, bottom);
                set_cursor.set((row * 8 + column) as usize);
                None
            }
            // Assistive technology clicks without a pointer.
            "click" => square.filter(|_| event.unchecked_ref::<MouseEvent>().detail() == 0).map(Input::Pick),
            name => {
                leave_field();
                // The mouse focuses no square, so that arrows still step through the game. A touch gets no
                // click, which would land on the choice of pieces that a promotion has just put under the finger.
                if event.cancelable() {
                    event.prevent_default();
                }
                name.starts_with("mouse").then(|| surface.mouse(event.unchecked_ref(), &mut drag.borrow_mut()))?
            }
        }
    };
    use_node_events(node, EVENTS, Rc::new(move |event| read(event).into_iter().for_each(|input| oninput.emit(input))));
    *cursor
}
