//! A maze's small picture, for the list of recent games.

use yew::prelude::*;

use crate::maze::game::thumbnail::{Thumbnail, Tile};
use crate::maze::rules::grid::{Cell, each};
use crate::maze::rules::picture::pen::{Pen, hundredths};
use crate::maze::rules::walk::Ground;

/// Each fill's ground and colour.
const FILLS: [(Ground, &str); 3] = [
    (Ground::Fogged, "fill:var(--light,#c9c6bf) var(--dark,#3f454d)"),
    (Ground::Retraced, "fill:var(--light,#f7ebbb) var(--dark,#4d4526)"),
    (Ground::Trail, "fill:var(--light,var(--yellow)) var(--dark,#94781a)"),
];
const PLAYER: &str = "fill:var(--light,#1552c4) var(--dark,#3d86ff);stroke:#fff";
const GOAL: &str = "fill:var(--light,#17753a) var(--dark,#6fdc94)";

/// Draws the text of `Game::thumbnail`. Any other text gives an empty picture.
pub fn view(text: &str) -> Html {
    let Some(thumbnail) = Thumbnail::from_text(text) else {
        return html! { <svg class="thumbnail" aria-hidden="true" viewBox="0 0 1 1" /> };
    };
    let (corner, side) = thumbnail.window();
    // About one pixel, at the size of the list.
    let line = hundredths(side) / 56;
    let (left, top, side) = (hundredths(corner.x) - line, hundredths(corner.y) - line, hundredths(side) + 2 * line);
    let fill = |(ground, style)| html! { <path {style} d={outlines(&thumbnail, ground)} /> };
    let dot = |cell: Cell, style: &'static str| {
        let centre = thumbnail.grid.centre(cell);
        let [cx, cy, r] = [hundredths(centre.x), hundredths(centre.y), line * 3].map(|number| number.to_string());
        html! { <circle {cx} {cy} {r} {style} /> }
    };
    html! {
        <svg
            class="thumbnail"
            aria-hidden="true"
            viewBox={format!("{left} {top} {side} {side}")}
            stroke-width={line.to_string()}
            style="background:var(--surface)"
        >
            { for FILLS.map(fill) }
            <path d={walls(&thumbnail)} style="fill:none;stroke:var(--text);stroke-linecap:round" />
            { thumbnail.goal.map(|goal| dot(goal, GOAL)).unwrap_or_default() }
            { dot(thumbnail.player, PLAYER) }
        </svg>
    }
}

/// The cells that have this ground.
fn outlines(Thumbnail { grid, tiles, .. }: &Thumbnail, ground: Ground) -> String {
    let (mut pen, mut line) = (Pen::new(usize::MAX), Vec::new());
    for tile in tiles.iter().filter(|tile| tile.ground == ground && !tile.is_outside()) {
        line.clear();
        each(grid.sides(tile.cell)).for_each(|side| grid.trace(tile.cell, side, &mut line));
        line.dedup();
        pen.draw(&line);
    }
    pen.paths().concat()
}

fn walls(thumbnail: &Thumbnail) -> String {
    let (grid, mut pen, mut line) = (&thumbnail.grid, Pen::new(usize::MAX), Vec::new());
    for &Tile { cell, open_sides, .. } in thumbnail.tiles.iter().filter(|tile| tile.ground != Ground::Fogged) {
        for side in each(grid.sides(cell) & !open_sides) {
            let is_drawn = grid.across(cell, side).is_some_and(|(next, _)| next < cell && thumbnail.is_seen(next));
            if !is_drawn {
                line.clear();
                grid.trace(cell, side, &mut line);
                pen.draw(&line);
            }
        }
    }
    pen.paths().concat()
}
