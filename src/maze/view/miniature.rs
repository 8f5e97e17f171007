//! A whole maze as a small picture.

use yew::prelude::*;

use super::board::layers::view_box;
use crate::maze::rules::geometry::point;
use crate::maze::rules::grid::{Cell, Grid, Sides, each};
use crate::maze::rules::picture::pen::{Pen, hundredths};
use crate::maze::rules::tile::Tile;

/// `route` has the sides by which a trail leaves each cell, or is empty.
pub fn view(grid: &Grid, walls_of: &dyn Fn(Cell) -> Sides, route: &[Sides]) -> Html {
    let (mut walls, mut trail, mut line) = (Pen::new(usize::MAX), Pen::new(usize::MAX), Vec::new());
    for cell in (0..grid.cells()).filter(|&cell| grid.tile(cell) != Tile::Outside) {
        // A crossing has the walls of its upper passage.
        for side in
            each(grid.tile(cell).upper_sides().map_or_else(|| walls_of(cell), |upper| grid.sides(cell) & !upper))
        {
            line.clear();
            grid.trace(cell, side, &mut line);
            walls.draw(&line);
        }
        for side in each(route.get(cell).copied().unwrap_or(0)) {
            grid.draw_step(cell, side, &mut line, &mut |line| trail.draw(line));
        }
    }
    let (extent, margin) = (grid.extent(), point(0.2, 0.2));
    html! {
        <svg viewBox={view_box(margin * -1.0, extent + margin * 2.0)} aria-hidden="true" fill="none" stroke-linecap="round"
            stroke-linejoin="round">
            <path d={trail.paths().concat()} stroke-width="45" style="stroke:var(--yellow)" />
            <path d={walls.paths().concat()} stroke-width={(10 + hundredths(extent.y) / 90).to_string()} style="stroke:var(--ink)" />
        </svg>
    }
}
