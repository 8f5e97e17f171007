//! A small square maze as a table whose cell borders are the walls.

use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, VTag};

use crate::base::camera::Camera;
use crate::base::stopwatch::Millis;
use crate::maze::rules::grid::{Cell, Grid, Shape};
use crate::maze::rules::puzzle::Puzzle;
use crate::maze::rules::walk::{Ground, Walk};
use crate::ui::timer::use_after;

const LONGEST_SIDE: usize = 50;
const CELLS_A_FRAME: usize = 900;
const FRAME: Millis = 16;

/// A cell's classes, one bit each. The walls come first, in the order of their sides.
const CLASSES: [&str; 9] = ["top", "right", "bottom", "left", "visited", "retraced", "fog", "start", "end"];
const VISITED: u16 = 1 << 4;
const RETRACED: u16 = 1 << 5;
const FOG: u16 = 1 << 6;
const START: u16 = 1 << 7;
const END: u16 = 1 << 8;
const CURRENT: u16 = 1 << 9;

pub fn suits(grid: &Grid) -> bool {
    grid.shape() == Shape::Square && grid.width().max(grid.height()) <= LONGEST_SIDE
}

fn look(puzzle: &Puzzle, walk: &Walk, cell: Cell) -> u16 {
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
pub fn view(puzzle: &Puzzle, walk: &Walk, camera: &Camera, serial: u32) -> Html {
    let (grid, cell) = (&puzzle.grid, camera.scale as usize);
    let wall = (cell / 10).clamp(1, 3);
    let [left, top] = [camera.origin.x, camera.origin.y].map(|edge| edge as i32 - wall as i32 / 2);
    let style =
        format!("--cell:{cell}px;--wall:{wall}px;width:{}px;left:{left}px;top:{top}px", grid.width() * cell + wall);
    let row = |y| (grid.row_start(y)..grid.row_start(y + 1)).map(|cell| look(puzzle, walk, cell)).collect();
    html! {
        <table key={serial} id="board" role="grid" aria-label="Maze" aria-describedby="messaggio" tabindex="0" {style}>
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
    let frames = use_state(|| usize::from(rows.len() * rows[0].len() <= CELLS_A_FRAME));
    let (shown, next) = (*frames * CELLS_A_FRAME / rows[0].len(), *frames + 1);
    use_after((shown < rows.len()).then_some(FRAME), frames.setter().to_callback().reform(move |()| next));
    html! { <tbody>for (y, looks) in rows.iter().enumerate() { <Row looks={looks.clone()} hidden={y >= shown} /> }</tbody> }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    looks: Vec<u16>,
    hidden: bool,
}

#[component]
fn Row(RowProps { looks, hidden }: &RowProps) -> Html {
    let cell = |&look: &u16| {
        let mut class = String::new();
        for (bit, name) in CLASSES.into_iter().enumerate() {
            if look >> bit & 1 == 1 {
                class.extend([if class.is_empty() { "" } else { " " }, name]);
            }
        }
        let text =
            [(START, "start"), (END, "end")].into_iter().find(|(flag, _)| look & flag != 0).map(|(_, text)| text);
        // Built without `html!`, which would split and hash the class names of every cell.
        let values = [Some(class.into()), (look & CURRENT != 0).then(|| "true".into())];
        let values = values.into_iter().map(|value| value.map(AttributeOrProperty::Attribute)).collect();
        let mut td = VTag::new("td");
        td.set_attributes(Attributes::Dynamic { keys: &["class", "aria-current"], values });
        text.into_iter().for_each(|text| td.add_child(text.into()));
        Html::from(td)
    };
    html! { <tr hidden={*hidden}>{ for looks.iter().map(cell) }</tr> }
}
