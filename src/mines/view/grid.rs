//! The field on the page: its rows, its keyboard cursor and its inputs.

use std::ops::Range;
use std::rc::Rc;

use gloo::utils::document;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::pacer::{Line, Pacer};
use super::pointing::{Aimed, target_place, use_pointing};
use super::row::{Row, Square};
use super::scene::Scene;
use super::viewport::{is_partial, use_viewport};
use crate::base::cursor;
use crate::base::stopwatch::Millis;
use crate::browser::events::use_window_events;
use crate::mines::mouse::Input;
use crate::mines::rules::Cell;
use crate::ui::focus;
use crate::ui::keys::use_page_keys;
use crate::ui::timer::use_tick;

const GRID: &str = ".MineGameCanvas";
const FRAME: Millis = 16;
const ZOOM_FACTOR: f64 = 1.25;
/// Window events from buttons outside the field.
pub const ZOOM_IN: &str = "caselle:zoom-in";
pub const ZOOM_OUT: &str = "caselle:zoom-out";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Rc<Scene>,
    pub oninput: Callback<(Input, Cell)>,
    /// The player asked to hear what is round this cell.
    pub onsurvey: Callback<Cell>,
}

#[component]
pub fn Grid(Props { scene, oninput, onsurvey }: &Props) -> Html {
    let size = scene.field().size();
    let cell_at = move |(x, y): (usize, usize)| y * size.width() + x;
    let (viewport, sight) = use_viewport(size);
    let oninput = oninput.reform(move |(input, place): Aimed| (input, cell_at(place)));
    let armed = use_pointing(&viewport, oninput.clone()).filter(|_| scene.takes_clicks());
    // Not a state: on a slow device the next key can come before the last one's render.
    let (cursor, redraw) = (use_mut_ref(|| (0, 0)), use_force_update());
    let on_board = move |(x, y): (usize, usize)| (x.min(size.width() - 1), y.min(size.height() - 1));
    let moved = Rc::clone(&cursor);
    let set_cursor = Callback::from(move |place| {
        moved.replace(place);
        redraw.force_update();
    });

    let (mover, window) = (set_cursor.clone(), viewport.clone());
    let move_to = Callback::from(move |place| {
        mover.emit(place);
        window.reveal(place);
    });
    let point_at = move_to.clone();
    use_effect_with((scene.spot, sight.rows.is_empty()), move |&(spot, _)| {
        spot.into_iter().for_each(|spot| point_at.emit(size.xy(spot)));
    });

    let place = on_board(*cursor.borrow());
    // Noted before a render can remove the focused cell. Several renders may come before one effect.
    let had_focus = use_mut_ref(|| false);
    *had_focus.borrow_mut() |= focus::is_within(GRID);
    let is_owed = Rc::clone(&had_focus);
    use_effect(move || {
        if is_owed.take() {
            focus_cursor();
        }
    });

    let (window, onsurvey) = (viewport.clone(), onsurvey.clone());
    use_page_keys(Rc::new(move |event| {
        let (key, is_inside) = (event.key(), focus::is_within(GRID) || *had_focus.borrow());
        let place = on_board(*cursor.borrow());
        let press = |input| {
            if !event.repeat() {
                oninput.emit((input, place));
            }
        };
        match key.as_str() {
            "+" | "=" => window.zoom(Some(ZOOM_FACTOR), None),
            "-" => window.zoom(Some(1.0 / ZOOM_FACTOR), None),
            "0" => window.zoom(None, None),
            _ if !is_inside && !key.starts_with("Arrow") => return false,
            "Enter" | " " => press(Input::Main),
            "f" | "F" => press(Input::Flag),
            "c" | "C" => press(Input::Chord),
            "a" | "A" => onsurvey.emit(cell_at(place)),
            _ => {
                let Some(next) = cursor::step(&key, place, (size.width(), size.height())) else { return false };
                focus_cursor();
                move_to.emit(next);
            }
        }
        true
    }));
    let window = viewport.clone();
    let onzoom = move |event: &Event| {
        window.zoom(Some(if event.type_() == ZOOM_IN { ZOOM_FACTOR } else { 1.0 / ZOOM_FACTOR }), None);
    };
    use_window_events(&[ZOOM_IN, ZOOM_OUT], Rc::new(onzoom));

    let onfocusin = move |event: FocusEvent| {
        // The cell drawn with the cursor says nothing new, and the cursor may have moved on since.
        if event.target_unchecked_into::<HtmlElement>().tab_index() < 0 {
            target_place(&event).into_iter().for_each(|place| set_cursor.emit(place));
        }
    };
    let is_pressed = |cell| {
        armed.is_some_and(|(input, at)| {
            let is_wide = input == Input::Chord || scene.field().number(cell_at(at)).is_some();
            if is_wide { size.touches(cell, cell_at(at)) } else { cell == cell_at(at) }
        })
    };
    let line = |y| -> Line {
        let square = |x| {
            let cell = cell_at((x, y));
            Square { x, face: scene.face(cell), is_pressed: is_pressed(cell), has_cursor: (x, y) == place }
        };
        let columns = if sight.rows.contains(&y) { sight.columns.clone() } else { 0..0 };
        (y, including(columns, (y == place.1).then_some(place.0)).map(square).collect())
    };
    let pacer = use_mut_ref(Pacer::default);
    let mut pacer = pacer.borrow_mut();
    let (lines, is_complete) = pacer.pace(including(sight.rows.clone(), Some(place.1)).map(line));
    use_tick((!is_complete).then_some(FRAME));
    let row = |(y, squares): Line| {
        html! { <Row key={y} {y} {squares} is_partial={is_partial(size)} is_roomy={sight.is_roomy} /> }
    };
    let (width, height) = (size.width().to_string(), size.height().to_string());
    html! {
        <div class="frame" ref={&viewport.frame}>
            <div class="window" ref={&viewport.window} tabindex="-1">
                <div class={classes!("MineGameCanvas", is_partial(size).then_some("partial"), (!sight.is_roomy).then_some("terse"))} role="grid"
                    aria-label="Minefield" aria-busy={(!is_complete).then_some("true")}
                    style={format!("--columns:{width};--rows:{height}")}
                    aria-colcount={width} aria-rowcount={height} {onfocusin}>
                    { for lines.iter().cloned().map(row) }
                </div>
            </div>
        </div>
    }
}

pub fn focus_cursor() {
    if let Ok(Some(cell)) = document().query_selector(".MineButton[tabindex='0']") {
        focus::on(&cell);
    }
}

/// The cursor's cell is drawn even out of view, because it is the field's one tab stop.
fn including(range: Range<usize>, extra: Option<usize>) -> impl Iterator<Item = usize> {
    let (before, after) = (extra.filter(|&extra| extra < range.start), extra.filter(|&extra| extra >= range.end));
    before.into_iter().chain(range).chain(after)
}
