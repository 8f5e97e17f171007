//! A small square maze as a table whose cell borders are the walls.

use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, VTag};

use crate::base::camera::Camera;
use crate::i18n::t;
use crate::maze::rules::grid::Cell;
use crate::maze::rules::puzzle::Puzzle;
use crate::maze::rules::walk::{Ground, Walk};
use crate::ui::budget::use_render_budget;
use crate::ui::context::use_language;

const CELLS_A_FRAME: usize = 900;
/// In a cell of fewer pixels, the first and last cells' words would only hide their pictures.
const LEAST_WORDED: usize = 40;

/// A cell's classes, one bit each. The walls come first, in the order of their sides.
const CLASSES: [&str; 9] = ["top", "right", "bottom", "left", "visited", "retraced", "fog", "start", "end"];
const VISITED: u16 = 1 << 4;
const RETRACED: u16 = 1 << 5;
const FOG: u16 = 1 << 6;
const START: u16 = 1 << 7;
const END: u16 = 1 << 8;
const CURRENT: u16 = 1 << 9;

/// The cell's classes, as bits.
fn class_bits(puzzle: &Puzzle, walk: &Walk, cell: Cell) -> u16 {
    let walls = u16::from(!puzzle.open_sides(cell) & 0b1111);
    let ground = match walk.ground(cell) {
        Ground::Fogged => FOG,
        Ground::Untrodden => walls,
        Ground::Trail => walls | VISITED,
        Ground::Retraced => walls | VISITED | RETRACED,
    };
    let flag = |is_set: bool, flag: u16| if is_set { flag } else { 0 };
    ground
        | flag(cell == puzzle.start, START)
        | flag(puzzle.is_goal(cell), END)
        | flag(cell == walk.place().cell, CURRENT)
}

/// The camera's scale and origin must be whole pixels.
pub fn view(puzzle: &Puzzle, walk: &Walk, camera: &Camera, generation: u32) -> Html {
    let (grid, cell) = (&puzzle.grid, camera.scale as usize);
    let wall = ((cell + 3) / 7).max(1);
    let [left, top] = [camera.origin.x, camera.origin.y].map(|edge| edge as i32 - wall as i32 / 2);
    // For paper: the window's longer side, and the table's corner as seen from the window's centre.
    let [wide, high] = [camera.window.x, camera.window.y].map(|length| length as i32);
    let (side, x, y, width) = (wide.max(high), left - wide / 2, top - high / 2, grid.width() * cell + wall);
    let style = format!(
        "--cell:{cell}px;--wall:{wall}px;width:{width}px;left:{left}px;top:{top}px;--side:{side};--corner:{x}px,{y}px"
    );
    let row = |y| (grid.row_start(y)..grid.row_start(y + 1)).map(|cell| class_bits(puzzle, walk, cell)).collect();
    html! {
        <table key={generation} id="board" class={(cell >= LEAST_WORDED).then_some("worded")} role="grid" aria-label={t!(game_maze)} aria-describedby="messaggio" tabindex="0" {style}>
            <Body rows={(0..grid.height()).map(row).collect::<Vec<_>>()} />
        </table>
    }
}

#[derive(PartialEq, Properties)]
struct BodyProps {
    rows: Vec<Vec<u16>>,
}

/// Shows a large table over a few frames, because making it and laying it out in one task takes over 50 ms.
#[component]
fn Body(BodyProps { rows }: &BodyProps) -> Html {
    let (shown, _) = use_render_budget(CELLS_A_FRAME, |shown: &Option<usize>, budget| {
        let (columns, cells) = (rows[0].len(), rows.len() * rows[0].len());
        // Making the cells of a large table is work enough for the first frame.
        if shown.is_none() && cells > CELLS_A_FRAME {
            budget.spend(cells);
        }
        let before = shown.unwrap_or(0);
        Some(before + (before..rows.len()).take_while(|_| budget.allows(columns)).count())
    });
    use_language();
    let words = [(START, t!(maze_cell_start)), (END, t!(maze_cell_end))];
    let row =
        |(y, cells): (usize, &Vec<u16>)| html! { <Row cells={cells.clone()} hidden={Some(y) >= *shown} {words} /> };
    html! { <tbody>{ for rows.iter().enumerate().map(row) }</tbody> }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    cells: Vec<u16>,
    hidden: bool,
    /// For the cells with these classes.
    words: [(u16, &'static str); 2],
}

#[component]
fn Row(RowProps { cells, hidden, words }: &RowProps) -> Html {
    let cell = |&bits: &u16| {
        let mut class = String::new();
        for (bit, name) in CLASSES.into_iter().enumerate() {
            if bits >> bit & 1 == 1 {
                class.extend([if class.is_empty() { "" } else { " " }, name]);
            }
        }
        let text = words.iter().find(|(flag, _)| bits & flag != 0).map(|&(_, text)| text);
        // Built without `html!`, which would split and hash the class names of every cell.
        let values = [Some(class.into()), (bits & CURRENT != 0).then(|| "true".into())];
        let values = values.into_iter().map(|value| value.map(AttributeOrProperty::Attribute)).collect();
        let mut td = VTag::new("td");
        td.set_attributes(Attributes::Dynamic { keys: &["class", "aria-current"], values });
        if let Some(text) = text {
            td.add_child(html! { <span>{ text }</span> });
        }
        Html::from(td)
    };
    html! { <tr hidden={*hidden}>{ for cells.iter().map(cell) }</tr> }
}
