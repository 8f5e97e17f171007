//! Everything that fixes a generated maze.

use serde::{Deserialize, Serialize};

use super::carve::Algorithm;
use super::graph::Graph;
use super::grid::Grid;
use super::locks::Locks;
use super::loops::open_dead_ends;
use super::puzzle::{NoRoute, Puzzle};
use super::weave::weave;
use crate::base::random::Random;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spec {
    /// With the figure and the weave, as its `Design`.
    pub grid: Grid,
    pub algorithm: Algorithm,
    /// The percentage of dead ends opened.
    pub loops: u8,
    /// How many keys, each with its door, are wanted. A short route gets fewer.
    pub keys: u8,
    /// Whether only the cells near those visited are shown.
    pub fog: bool,
    /// Whether there is a time limit.
    pub timed: bool,
    pub seed: u64,
}

impl Spec {
    pub fn plain(grid: Grid, algorithm: Algorithm, seed: u64) -> Self {
        Self { grid, algorithm, loops: 0, keys: 0, fog: false, timed: false, seed }
    }

    /// The same walls, keys and doors, without the fog and the time limit.
    #[must_use]
    pub fn on_paper(self) -> Self {
        Self { fog: false, timed: false, ..self }
    }

    /// The additions to a plain maze that are in use, by their names in a link.
    pub fn extras(&self) -> impl Iterator<Item = (&'static str, u8)> {
        let (fog, timed, weave) = (self.fog.into(), self.timed.into(), self.grid.design().weave);
        let all = [("loops", self.loops), ("keys", self.keys), ("fog", fog), ("timed", timed), ("weave", weave)];
        all.into_iter().filter(|&(_, value)| value > 0)
    }

    pub fn generate(&self, progress: &mut dyn FnMut(u8)) -> Result<Puzzle, NoRoute> {
        let random = &mut Random::new(self.seed);
        let (mut grid, (start, goal)) = self.grid.cut(random).ok_or(NoRoute)?;
        let mut graph = Graph::new(&grid);
        let mut passages = self.algorithm.carve(&grid, &graph, random);
        if grid.design().weave > 0 {
            passages = weave(&mut grid, &graph, &passages, random);
            graph = Graph::new(&grid);
        }
        progress(40);
        let solve = |passages, locks| Puzzle::new(grid.clone(), &graph, passages, start, vec![goal], locks);
        let mut locks = Locks::none(graph.cells());
        if self.keys > 0 {
            let unlocked = solve(passages.clone(), locks)?;
            let mut route: Vec<_> = unlocked.route(unlocked.beginning()).map(|(cell, _)| cell).collect();
            route.push(goal);
            locks = Locks::place(&graph, &passages, &route, self.keys);
            progress(60);
        }
        if self.loops > 0 {
            open_dead_ends(&graph, &mut passages, &locks.zones, self.loops, random);
            progress(80);
        }
        solve(passages, locks)
    }
}
