//! A small square maze as a table whose cell borders are the walls.

use yew::prelude::*;

use crate::base::camera::Camera;
use crate::maze::rules::grid::{Cell, Grid, Shape};
use crate::maze::rules::puzzle::Puzzle;
use crate::maze::rules::walk::{Ground, Walk};

const LONGEST_SIDE: usize = 50;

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

/// `corner` is where the maze's top left corner is in the window. The camera's scale must be whole.
pub fn view(puzzle: &Puzzle, walk: &Walk, camera: &Camera, (left, top): (i32, i32)) -> Html {
    let (grid, cell) = (&puzzle.grid, camera.scale as usize);
    let wall = (cell / 10).clamp(1, 3);
    let (width, left, top) = (grid.width() * cell + wall, left - wall as i32 / 2, top - wall as i32 / 2);
    let style = format!("--cell:{cell}px;--wall:{wall}px;width:{width}px;left:{left}px;top:{top}px");
    let row = |y| (grid.row_start(y)..grid.row_start(y + 1)).map(|cell| look(puzzle, walk, cell)).collect::<Vec<_>>();
    html! {
        <table id="board" role="grid" aria-label="Maze" aria-describedby="messaggio" tabindex="0" {style}>
            <tbody>for y in 0..grid.height() { <Row looks={row(y)} /> }</tbody>
        </table>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    looks: Vec<u16>,
}

#[component]
fn Row(Props { looks }: &Props) -> Html {
    let cell = |&look: &u16| {
        let mut class = String::new();
        for (bit, name) in CLASSES.into_iter().enumerate() {
            if look >> bit & 1 == 1 {
                class.extend([if class.is_empty() { "" } else { " " }, name]);
            }
        }
        let text =
            [(START, "start"), (END, "end")].into_iter().find(|(flag, _)| look & flag != 0).map(|(_, text)| text);
        html! { <td {class} aria-current={(look & CURRENT != 0).then_some("true")}>{ text }</td> }
    };
    html! { <tr>{ for looks.iter().map(cell) }</tr> }
}
