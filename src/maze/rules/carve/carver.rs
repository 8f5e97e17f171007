//! What every algorithm works with.

use crate::base::random::Random;
use crate::maze::rules::graph::Graph;
use crate::maze::rules::grid::{Cell, Side, Sides};

pub struct Carver<'a, W> {
    pub graph: &'a Graph,
    pub passages: &'a mut [Sides],
    pub random: &'a mut Random,
    pub watch: &'a mut W,
}

/// One thing that an algorithm does, from a cell through one of its sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Open(Cell, Side),
    /// A step of Wilson's walk, which opens nothing.
    Wander(Cell, Side),
}

/// Sees every stroke. The algorithms are compiled once for each kind, so `()` costs nothing.
pub trait Watch {
    fn note(&mut self, stroke: Stroke);

    /// Like `Graph::open`.
    #[inline]
    fn open(&mut self, graph: &Graph, passages: &mut [Sides], cell: Cell, side: Side) -> Cell {
        self.note(Stroke::Open(cell, side));
        graph.open(passages, cell, side)
    }
}

impl Watch for () {
    #[inline]
    fn note(&mut self, _: Stroke) {}
}

impl Watch for Vec<Stroke> {
    fn note(&mut self, stroke: Stroke) {
        self.push(stroke);
    }
}

/// For every set of sides, its members, three bits each.
const MEMBERS: [u32; 64] = {
    let mut members = [0; 64];
    let mut sides = 1;
    while sides < 64 {
        members[sides] = members[sides & (sides - 1)] << 3 | sides.trailing_zeros();
        sides += 1;
    }
    members
};

/// One of `sides`, which must not be empty.
#[inline]
pub fn pick(sides: Sides, random: &mut Random) -> Side {
    (MEMBERS[usize::from(sides & 63)] >> (3 * random.below(sides.count_ones())) & 7) as Side
}
