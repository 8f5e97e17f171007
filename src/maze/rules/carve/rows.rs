//! The algorithms that need rows and columns.

use super::carver::{Carver, Watch, pick};
use crate::maze::rules::grid::{DOWN, RIGHT, UP, has};
use crate::maze::rules::sets::Sets;

pub fn eller(Carver { graph, passages, random, watch }: &mut Carver<impl Watch>, width: usize) {
    let mut sets = Sets::new(width);
    for row in (0..graph.cells()).step_by(width) {
        let is_last = row + width == graph.cells();
        for x in 0..width - 1 {
            if (is_last || random.coin()) && sets.join(x, x + 1) {
                watch.open(graph, passages, row + x, RIGHT);
            }
        }
        if is_last {
            return;
        }
        let mut below = Sets::new(width);
        // By each set's root: a column where it has dropped, and its members so far with a random one of them.
        let mut drops = vec![None; width];
        let mut spares = vec![(0, 0); width];
        for x in 0..width {
            let root = sets.root(x);
            if random.coin() {
                watch.open(graph, passages, row + x, DOWN);
                below.join(*drops[root].get_or_insert(x), x);
            } else if drops[root].is_none() {
                let (members, spare) = &mut spares[root];
                *members += 1;
                if random.below(*members) == 0 {
                    *spare = x;
                }
            }
        }
        for (drop, (members, spare)) in drops.into_iter().zip(spares) {
            if drop.is_none() && members > 0 {
                watch.open(graph, passages, row + spare, DOWN);
            }
        }
        sets = below;
    }
}

pub fn sidewinder(Carver { graph, passages, random, watch }: &mut Carver<impl Watch>, width: usize) {
    let mut run_start = width;
    for cell in 0..graph.cells() {
        if has(graph.inner(cell), RIGHT) && (cell < width || random.coin()) {
            watch.open(graph, passages, cell, RIGHT);
        } else if cell >= width {
            watch.open(graph, passages, run_start + random.index(cell + 1 - run_start), UP);
            run_start = cell + 1;
        }
    }
}

pub fn binary_tree(Carver { graph, passages, random, watch }: &mut Carver<impl Watch>) {
    for cell in 0..graph.cells() {
        if let ways @ 1.. = graph.inner(cell) & (1 << UP | 1 << RIGHT) {
            watch.open(graph, passages, cell, pick(ways, random));
        }
    }
}

/// Opens the one gap in each cut instead of building the wall around it, so the time is linear.
pub fn division(Carver { graph, passages, random, watch }: &mut Carver<impl Watch>, width: usize) {
    let mut rooms = vec![(0, width, graph.cells() / width)];
    while let Some((corner, columns, rows)) = rooms.pop() {
        if columns == 1 || rows == 1 {
            let along = if rows == 1 { RIGHT } else { DOWN };
            (1..columns * rows).fold(corner, |cell, _| watch.open(graph, passages, cell, along));
        } else if columns > rows || columns == rows && random.coin() {
            let left = 1 + random.index(columns - 1);
            watch.open(graph, passages, corner + random.index(rows) * width + left - 1, RIGHT);
            rooms.push((corner + left, columns - left, rows));
            rooms.push((corner, left, rows));
        } else {
            let above = 1 + random.index(rows - 1);
            watch.open(graph, passages, corner + (above - 1) * width + random.index(columns), DOWN);
            rooms.push((corner + above * width, columns, rows - above));
            rooms.push((corner, columns, above));
        }
    }
}
