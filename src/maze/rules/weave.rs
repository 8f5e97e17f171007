//! Making a square maze's passages cross, whichever algorithm carved it.

use super::graph::Graph;
use super::grid::{DOWN, Grid, LEFT, RIGHT, Sides, UP, has};
use super::sets::Sets;
use super::tile::Tile;
use crate::base::random::Random;

/// Lays the crossings first, keeps each carved passage that closes no loop with them, and then joins what has come
/// apart. So there is still one way between any two cells.
pub fn weave(grid: &mut Grid, graph: &Graph, carved: &[Sides], random: &mut Random) -> Vec<Sides> {
    let (mut passages, mut sets) = (vec![0; graph.cells()], Sets::new(graph.cells()));
    lay_crossings(grid, graph, &mut passages, &mut sets, random);
    for wanted in [carved, graph.all_open()] {
        for cell in (0..graph.cells()).filter(|&cell| !grid.tile(cell).is_crossing()) {
            for (side, next) in [(RIGHT, cell + 1), (DOWN, cell + grid.width())] {
                if has(wanted[cell] & !passages[cell], side) && sets.join(cell, next) {
                    graph.open(&mut passages, cell, side);
                }
            }
        }
    }
    passages
}

fn lay_crossings(grid: &mut Grid, graph: &Graph, passages: &mut [Sides], sets: &mut Sets, random: &mut Random) {
    let (width, weave) = (grid.width(), u32::from(grid.design().weave));
    for cell in (0..graph.cells()).filter(|&cell| graph.inner(cell) == 0b1111) {
        // A cell with a passage already is beside a crossing.
        if passages[cell] != 0 || grid.tile(cell) != Tile::Floor {
            continue;
        }
        // At 100 every second cell is tried. Trying all would give a chequerboard.
        let draw = random.below(400);
        let above = cell - width;
        // A way round a corner keeps the two passages from being cut off from each other.
        let has_way_round = [above - 1, above + 1].iter().any(|&corner| grid.tile(corner) == Tile::Floor);
        if draw / 2 < weave && has_way_round && sets.join(cell - 1, cell + 1) {
            sets.join(above, cell + width);
            grid.lay(cell, Tile::Crossing { is_upright: draw % 2 == 1 });
            for side in [UP, RIGHT, DOWN, LEFT] {
                graph.open(passages, cell, side);
            }
        }
    }
}
