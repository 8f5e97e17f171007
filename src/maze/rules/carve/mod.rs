//! The nine ways to carve a spanning tree. Links depend on every draw that they make from `Random`.

mod any_grid;
mod rows;

use serde::{Deserialize, Serialize};

use super::graph::{Graph, Passages};
use super::grid::{Grid, Shape, Side, Sides};
use crate::base::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Algorithm {
    Backtracker,
    HuntAndKill,
    Kruskal,
    Prim,
    Wilson,
    Eller,
    Sidewinder,
    BinaryTree,
    Division,
}

impl Algorithm {
    pub const NAMED: [(&'static str, Self); 9] = [
        ("backtracker", Self::Backtracker),
        ("hunt-and-kill", Self::HuntAndKill),
        ("kruskal", Self::Kruskal),
        ("prim", Self::Prim),
        ("wilson", Self::Wilson),
        ("eller", Self::Eller),
        ("sidewinder", Self::Sidewinder),
        ("binary-tree", Self::BinaryTree),
        ("division", Self::Division),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    /// The last four need rows and columns.
    pub fn offered(shape: Shape) -> &'static [(&'static str, Self)] {
        if shape == Shape::Square { &Self::NAMED } else { &Self::NAMED[..Self::Eller as usize] }
    }

    /// The algorithm must be one that is offered on this grid.
    pub fn carve(self, grid: &Grid, graph: &Graph, random: &mut Random) -> Passages {
        let mut passages = vec![0; graph.cells()];
        let carver = &mut Carver { graph, passages: &mut passages, random };
        match self {
            Self::Backtracker => any_grid::backtracker(carver),
            Self::HuntAndKill => any_grid::hunt_and_kill(carver),
            Self::Kruskal => any_grid::kruskal(carver),
            Self::Prim => any_grid::prim(carver),
            Self::Wilson => any_grid::wilson(carver, grid.middle()),
            Self::Eller => rows::eller(carver, grid.width()),
            Self::Sidewinder => rows::sidewinder(carver, grid.width()),
            Self::BinaryTree => rows::binary_tree(carver),
            Self::Division => rows::division(carver, grid.width()),
        }
        passages
    }
}

struct Carver<'a> {
    graph: &'a Graph,
    passages: &'a mut [Sides],
    random: &'a mut Random,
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

/// Disjoint sets of numbers.
struct Sets {
    /// A member's parent; for a root, minus the size of its set.
    parents: Vec<i32>,
}

impl Sets {
    fn new(count: usize) -> Self {
        Self { parents: vec![-1; count] }
    }

    #[inline]
    fn root(&mut self, mut member: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.parents[member]) {
            let Ok(grandparent) = usize::try_from(self.parents[parent]) else { return parent };
            self.parents[member] = grandparent as i32;
            member = grandparent;
        }
        member
    }

    /// False if the two were in one set already.
    #[inline]
    fn join(&mut self, first: usize, second: usize) -> bool {
        let (first, second) = (self.root(first), self.root(second));
        if first == second {
            return false;
        }
        let (large, small) =
            if self.parents[first] <= self.parents[second] { (first, second) } else { (second, first) };
        self.parents[large] += self.parents[small];
        self.parents[small] = large as i32;
        true
    }
}
