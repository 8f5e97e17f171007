//! The field's rows. It is a component, so that scrolling within the drawn range renders no cell, and a button going
//! down renders nothing else.

use std::ops::Range;
use std::rc::Rc;

use web_sys::HtmlElement;
use yew::prelude::*;

use super::focus::{FieldFocus, use_focus_on_cursor};
use super::pointing::{Surface, use_pointing};
use super::row::{DrawnCell, DrawnRow, Row, in_column, target_of};
use super::scene::Scene;
use super::wave::use_wave;
use crate::base::budget::RenderBudget;
use crate::i18n::language;
use crate::i18n::t;
use crate::mines::game::Input;
use crate::mines::game::camera::{VisibleRange, is_partial};
use crate::mines::game::mouse::Press;
use crate::mines::rules::Cell;
use crate::ui::budget::use_render_budget;
use crate::ui::context::use_language;

/// Enough to draw Expert from nothing in one go. A new cell counts twice.
const CELLS_PER_FRAME: usize = 1000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Rc<Scene>,
    pub visible: VisibleRange,
    /// Its column and row.
    pub cursor: (usize, usize),
    pub focus: Rc<FieldFocus>,
    pub surface: Surface,
}

#[component]
pub fn Grid(props: &Props) -> Html {
    let (size, is_roomy) = (props.scene.field.size(), props.visible.is_roomy);
    use_language();
    use_focus_on_cursor(Rc::clone(&props.focus));
    let armed = use_pointing(&props.surface, &props.scene);
    let (rows, is_complete) =
        use_render_budget(CELLS_PER_FRAME, |drawn: &Vec<_>, budget| advance(props, armed, drawn, budget));
    let wave = use_wave(&props.scene, &rows);
    let onfocusin = {
        let input = props.surface.input.clone();
        move |event: FocusEvent| {
            // The cell drawn with the cursor says nothing new, and the cursor may have moved on since.
            if let (Some((x, y)), ..0) = (target_of(&event), event.target_unchecked_into::<HtmlElement>().tab_index()) {
                input.emit(Input::Focus(x, y));
            }
        }
    };
    let is_partial = is_partial(size);
    let class = classes!("MineGameCanvas", is_partial.then_some("partial"), (!is_roomy).then_some("terse"));
    let (width, height) = (size.width().to_string(), size.height().to_string());
    html! {
        <>
            <div {class} role="grid" aria-label={t!(mines_field)} aria-busy={(!is_complete).then_some("true")}
                aria-colcount={width} aria-rowcount={height} {onfocusin}>
                for (y, cells) in rows.iter().cloned() { <Row key={y} {y} {cells} {is_partial} {is_roomy} language={language()} /> }
            </div>
            <div class="wave">{ wave }</div>
        </>
    }
}

/// The rows to draw now. Those past the budget stay as they are `drawn`, unless they hold or held the cursor.
fn advance(
    props: &Props,
    armed: Option<(Press, Cell)>,
    drawn: &[DrawnRow],
    budget: &mut RenderBudget,
) -> Vec<DrawnRow> {
    let has_cursor = |cells: &[DrawnCell]| cells.iter().any(|cell| cell.has_cursor);
    let mut rows = Vec::new();
    for y in including(props.visible.rows.clone(), Some(props.cursor.1)) {
        let old_row = drawn.iter().find(|row| row.0 == y);
        let (old, new) = (old_row.map_or(&[][..], |row| &row.1), cells_of_row(props, armed, y));
        if has_cursor(old) || has_cursor(&new) {
            budget.spend(cost(old, &new));
        } else if !budget.allows(cost(old, &new)) {
            rows.extend(old_row.cloned());
            continue;
        }
        rows.push((y, new));
    }
    rows
}

fn cells_of_row(
    Props { scene, visible, cursor, .. }: &Props,
    armed: Option<(Press, Cell)>,
    y: usize,
) -> Rc<[DrawnCell]> {
    let size = scene.field.size();
    let is_pressed = |cell| {
        armed.is_some_and(|(press, at)| {
            let is_chord = press == Press::Chord || scene.field.number(at).is_some();
            if is_chord { size.touches(cell, at) } else { cell == at }
        })
    };
    let drawn = |x| {
        let cell = y * size.width() + x;
        DrawnCell { x, face: scene.face(cell), is_pressed: is_pressed(cell), has_cursor: (x, y) == *cursor }
    };
    let columns = if visible.rows.contains(&y) { visible.columns.clone() } else { 0..0 };
    including(columns, (y == cursor.1).then_some(cursor.0)).map(drawn).collect()
}

/// The cursor's cell is drawn even out of view, because it is the field's one tab stop.
fn including(range: Range<usize>, extra: Option<usize>) -> impl Iterator<Item = usize> {
    let (before, after) = (extra.filter(|&extra| extra < range.start), extra.filter(|&extra| extra >= range.end));
    before.into_iter().chain(range).chain(after)
}

fn cost(old: &[DrawnCell], new: &[DrawnCell]) -> usize {
    new.iter().map(|cell| in_column(old, cell.x).map_or(2, |old| usize::from(old != cell))).sum()
}
