//! A woven maze on paper. Each corridor has walls of its own, so that one is seen to stop at the edge of another and
//! go on beyond it.

use crate::maze::rules::geometry::Point;
use crate::maze::rules::grid::{Cell, Grid, Side, Sides, has};
use crate::maze::rules::heading::Heading;

/// How far a corridor's wall is from its cell's edge.
pub const INSET: f64 = 0.17;

pub fn draw_cell(grid: &Grid, cell: Cell, open: Sides, draw: &mut dyn FnMut(&[Point])) {
    const HALF: f64 = 0.5 - INSET;
    let (centre, upper) = (grid.centre(cell), grid.tile(cell).upper_sides());
    let way = |side: Side| Heading::ALL[usize::from(side % 4) * 2].vector();
    let through = upper.unwrap_or(open);
    for side in 0..4 {
        let (out, along) = (way(side), way(side + 1));
        let at = |outwards: f64, sideways: f64| centre + out * outwards + along * sideways;
        if !has(through, side) {
            // It runs on to the cell's edge beside a side that is open.
            let reach = |beside: Side| if has(through, beside % 4) { 0.5 } else { HALF };
            draw(&[at(HALF, -reach(side + 3)), at(HALF, reach(side + 1))]);
        }
        for (beside, sideways) in [(side + 3, -HALF), (side + 1, HALF)] {
            let is_below = upper.is_some() && !has(through, side);
            if is_below || has(through, side) && has(through, beside % 4) {
                draw(&[at(HALF, sideways), at(0.5, sideways)]);
            }
        }
    }
}
