//! The mouse, fingers and keys on a grid of squares.

use std::rc::Rc;

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::base::camera::Point;
use crate::base::cursor::CursorStep;
use crate::base::gesture::Gesture;
use crate::browser::events::use_node_events;
use crate::chess::drawing::screen_position;
use crate::chess::game::BoardInput;
use crate::chess::rules::{Brush, Shape, Side, Square, Squares};
use crate::ui::focus;
use crate::ui::keys::has_modifier;
use crate::ui::pointer::{GestureOptions, position_in, use_gestures};

const EVENTS: &[&str] = &["keydown", "focusin", "click", "mousedown", "mouseup", "contextmenu", "touchend"];
const RIGHT_BUTTON: i16 = 2;
/// The index, in reading order, of the near side's king's pawn.
const FIRST_CURSOR: usize = 52;

/// What a drag in progress has to remember. The page is not rendered again while the pointer moves.
#[derive(Default)]
struct Drag {
    /// The picture that follows the pointer.
    piece: Option<Element>,
    /// Where the right button went down.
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
        is_inside.then(|| Square::on_screen(y as usize * 8 + x as usize, self.bottom))
    }

    fn find(&self, square: Square, inside: &str) -> Option<Element> {
        self.grid.query_selector(&format!("[data-square={square}] {inside}")).ok()?
    }

    fn carry(&self, piece: &Element, from: Square, to: Point) {
        let ((column, row), size) = (screen_position(from, self.bottom), self.square_size());
        // Kept over the board, so that the page never grows a scroll bar.
        let shift =
            |pixel: f64, square: i32| (pixel.max(0.0).min(size * 8.0) - (f64::from(square) + 0.5) * size) as i32;
        let style = format!("z-index:3;translate:{}px {}px", shift(to.x, column), shift(to.y, row));
        let _ = piece.set_attribute("style", &style);
    }

    fn follow(&self, gesture: Gesture, movable: Squares, drag: &mut Drag) -> Option<BoardInput> {
        match gesture {
            Gesture::Tap(at) => self.square(at).map(BoardInput::Pick),
            Gesture::Drag { start, from, to } => {
                let (square, is_first) =
                    (self.square(start).filter(|&square| movable.contains(square))?, from == start);
                if is_first {
                    drag.piece = self.find(square, "img");
                }
                self.carry(drag.piece.as_ref()?, square, to);
                is_first.then_some(BoardInput::Lift(square))
            }
            Gesture::Drop { start, at } => {
                drag.release();
                Some(BoardInput::Drop { from: self.square(start)?, to: self.square(at) })
            }
            _ => {
                drag.release();
                None
            }
        }
    }

    fn key(&self, event: &KeyboardEvent, square: Square) -> Option<BoardInput> {
        let (key, (column, row)) = (event.key(), screen_position(square, self.bottom));
        if let Some(step) = CursorStep::of_key(&key) {
            let (column, row) = step.apply((column as usize, row as usize), (8, 8));
            event.prevent_default();
            focus::on(&self.find(Square::on_screen(row * 8 + column, self.bottom), "")?);
        } else if key == "Enter" || key == " " {
            event.prevent_default();
            return (!event.repeat()).then_some(BoardInput::Pick(square));
        }
        None
    }

    /// The right button draws.
    fn mouse(&self, event: &MouseEvent, drag: &mut Drag) -> Option<BoardInput> {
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
        Some(BoardInput::Draw(Shape { from: drag.arrow_from.take()?, to: to?, brush }))
    }
}

/// The square that an element stands for.
pub fn square_of(element: &Element) -> Option<Square> {
    Square::parse(&element.get_attribute("data-square")?)
}

/// Takes the focus from a text field, which would keep the page's keys for itself.
fn leave_field() {
    if let Some(field) = document().active_element().filter(|_| focus::is_within("input, textarea")) {
        let _ = field.unchecked_into::<HtmlElement>().blur();
    }
}

/// Marks the squares for the style. Every move changes most of them, and rendering them all would slow it.
#[hook]
pub fn use_grab_cursor(node: &NodeRef, bottom: Side, inviting: Squares) {
    let node = node.clone();
    use_effect_with((inviting, bottom), move |_| {
        let surface = node.cast().map(|grid| Surface { grid, bottom });
        let cells: Vec<Element> = inviting.filter_map(|square| surface.as_ref()?.find(square, "")).collect();
        cells.iter().for_each(|cell| drop(cell.set_attribute("data-grab", "")));
        move || cells.iter().for_each(|cell| drop(cell.remove_attribute("data-grab")))
    });
}

/// Listens on the grid `node`, and returns the index in reading order of its one tab stop.
#[hook]
pub fn use_pointing(node: &NodeRef, bottom: Side, movable: Squares, oninput: Callback<BoardInput>) -> usize {
    // A square, so that it stays the same when the board turns.
    let cursor = use_state_eq(|| None);
    use_effect_with(bottom, {
        let node = node.clone();
        move |_| {
            let stop = node
                .cast::<Element>()
                .and_then(|grid| grid.query_selector(":scope:focus-within [tabindex='0']").ok()?);
            stop.inspect(focus::on);
        }
    });
    let drag = use_mut_ref(Drag::default);

    let ongesture = {
        let (node, drag, oninput) = (node.clone(), Rc::clone(&drag), oninput.clone());
        move |gesture| {
            let input =
                node.cast().and_then(|grid| Surface { grid, bottom }.follow(gesture, movable, &mut drag.borrow_mut()));
            if let Some(input) = input {
                oninput.emit(input);
            }
        }
    };
    use_gestures(node, GestureOptions { mouse: true, long_press: false }, Callback::from(ongesture));

    let (grid, set_cursor) = (node.clone(), cursor.setter());
    let read = move |event: &Event| {
        let surface = Surface { grid: grid.cast()?, bottom };
        let square = event.target_dyn_into().as_ref().and_then(square_of);
        match event.type_().as_str() {
            "keydown" => surface.key(event.dyn_ref().filter(|event| !has_modifier(event))?, square?),
            "focusin" => {
                set_cursor.set(Some(square?));
                None
            }
            // Assistive technology clicks without a pointer.
            "click" => square.filter(|_| event.unchecked_ref::<MouseEvent>().detail() == 0).map(BoardInput::Pick),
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
    let onevent = move |event: &Event| {
        if let Some(input) = read(event) {
            oninput.emit(input);
        }
    };
    use_node_events(node, EVENTS, Rc::new(onevent));
    cursor
        .map(|square| screen_position(square, bottom))
        .map_or(FIRST_CURSOR, |(column, row)| (row * 8 + column) as usize)
}
