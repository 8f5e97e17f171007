//! The nine ways to carve a spanning tree. Links depend on every draw that they make from `Random`.

mod any_grid;
mod carver;
mod rows;
mod sets;

use serde::{Deserialize, Serialize};

use self::carver::Carver;
pub use self::carver::pick;
use super::graph::{Graph, Passages};
use super::grid::{Grid, Shape};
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
