//! The nine ways to carve a spanning tree. Links depend on every draw that they make from `Random`.

mod any_grid;
mod carver;
mod rows;
mod unvisited;

use serde::{Deserialize, Serialize};

use self::carver::{Carver, Watch};
pub use self::carver::{Stroke, pick};
use super::graph::{Graph, Passages};
use super::grid::{Cell, Grid, Shape};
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
        Self::Backtracker.with_name(),
        Self::HuntAndKill.with_name(),
        Self::Kruskal.with_name(),
        Self::Prim.with_name(),
        Self::Wilson.with_name(),
        Self::Eller.with_name(),
        Self::Sidewinder.with_name(),
        Self::BinaryTree.with_name(),
        Self::Division.with_name(),
    ];

    /// The name in links. Each is listed in `NAMED` too, from which links are read.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Backtracker => "backtracker",
            Self::HuntAndKill => "hunt-and-kill",
            Self::Kruskal => "kruskal",
            Self::Prim => "prim",
            Self::Wilson => "wilson",
            Self::Eller => "eller",
            Self::Sidewinder => "sidewinder",
            Self::BinaryTree => "binary-tree",
            Self::Division => "division",
        }
    }

    const fn with_name(self) -> (&'static str, Self) {
        (self.name(), self)
    }

    /// Those from `Eller` on need the rows and columns of squares.
    pub fn offered(shape: Shape) -> &'static [(&'static str, Self)] {
        match shape {
            Shape::Square => &Self::NAMED,
            Shape::Hex | Shape::Triangle | Shape::Circle => &Self::NAMED[..Self::Eller as usize],
        }
    }

    /// Like `offered`. A figure has no whole rows, on any shape.
    pub fn offered_on(grid: &Grid) -> &'static [(&'static str, Self)] {
        Self::offered(if grid.design().figure.is_some() { Shape::Hex } else { grid.shape() })
    }

    /// The algorithm must be one that is offered on this grid.
    pub fn carve(self, grid: &Grid, graph: &Graph, random: &mut Random) -> Passages {
        self.carve_watched(grid, graph, random, &mut ())
    }

    /// All that `carve` does, in its order.
    pub fn strokes(self, grid: &Grid, graph: &Graph, random: &mut Random) -> Vec<Stroke> {
        let mut strokes = Vec::new();
        self.carve_watched(grid, graph, random, &mut strokes);
        strokes
    }

    fn carve_watched(self, grid: &Grid, graph: &Graph, random: &mut Random, watch: &mut impl Watch) -> Passages {
        let mut passages = vec![0; graph.cells()];
        let carver = &mut Carver { graph, passages: &mut passages, random, watch };
        match self {
            Self::Backtracker => any_grid::backtracker(carver),
            Self::HuntAndKill if grid.has_tiles() => {
                any_grid::hunt_and_kill(carver, outwards(graph, central(grid, graph)).iter().copied());
            }
            Self::HuntAndKill => any_grid::hunt_and_kill(carver, 0..graph.cells()),
            Self::Kruskal => any_grid::kruskal(carver),
            Self::Prim => any_grid::prim(carver),
            Self::Wilson => any_grid::wilson(carver, central(grid, graph)),
            Self::Eller => rows::eller(carver, grid.width()),
            Self::Sidewinder => rows::sidewinder(carver, grid.width()),
            Self::BinaryTree => rows::binary_tree(carver),
            Self::Division => rows::division(carver, grid.width()),
        }
        passages
    }
}

/// The middle cell, or the next that is in the maze.
fn central(grid: &Grid, graph: &Graph) -> Cell {
    (grid.middle()..graph.cells()).chain(0..grid.middle()).find(|&cell| graph.inner(cell) != 0).unwrap_or(0)
}

/// The cells by their distance from `first`. In reading order, a hunt would scan a figure's other arms again and again.
fn outwards(graph: &Graph, first: Cell) -> Vec<Cell> {
    let (mut order, mut is_listed) = (vec![first], vec![false; graph.cells()]);
    is_listed[first] = true;
    graph.flood(graph.all_open(), &[first], |_, to, _| {
        let is_new = !std::mem::replace(&mut is_listed[to], true);
        order.extend(is_new.then_some(to));
        is_new
    });
    order
}
