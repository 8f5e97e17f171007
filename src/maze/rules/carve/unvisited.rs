//! The ways on from each cell, for the algorithms that walk.

use crate::maze::rules::graph::Graph;
use crate::maze::rules::grid::{Cell, DOWN, LEFT, RIGHT, Sides, UP, each};

/// For each cell, the sides whose neighbour has not been visited. A step then waits for one look-up, and not for four.
pub struct Unvisited {
    /// With a spare row before and after, so that every square has four neighbours.
    sides: Vec<Sides>,
    /// The length of a row of squares, or 0 on the other grids.
    row: usize,
}

impl Unvisited {
    pub fn new(graph: &Graph) -> Self {
        let row = graph.square_row();
        let spare = &vec![0; row][..];
        Self { sides: [spare, graph.all_open(), spare].concat(), row }
    }

    #[inline]
    pub fn beside(&self, cell: Cell) -> Sides {
        self.sides[cell + self.row]
    }

    #[inline]
    pub fn visit(&mut self, graph: &Graph, cell: Cell) {
        if self.row == 0 {
            for (next, back) in each(graph.inner(cell)).map(|side| graph.across(cell, side)) {
                self.sides[next] &= !(1 << back);
            }
        } else {
            // At the end of a row, this clears a side that faces the border and so was never set.
            for (offset, back) in [(2 * self.row, UP), (self.row + 1, LEFT), (self.row - 1, RIGHT), (0, DOWN)] {
                self.sides[cell + offset] &= !(1 << back);
            }
        }
    }
}
