//! Everything that fixes a generated maze, and its link.

use serde::{Deserialize, Serialize};

use super::carve::Algorithm;
use super::graph::Graph;
use super::grid::{Grid, MAX_LENGTH, MIN_LENGTH, Shape};
use super::level::Level;
use super::locks::{Locks, MAX_KEYS};
use super::loops::open_dead_ends;
use super::puzzle::{NoRoute, Puzzle};
use crate::base::link::{BadParam, Params};
use crate::base::random::Random;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spec {
    pub grid: Grid,
    pub algorithm: Algorithm,
    /// The percentage of dead ends opened.
    pub loops: u8,
    pub keys: u8,
    pub fog: bool,
    pub timed: bool,
    pub seed: u64,
}

impl Spec {
    pub const PARAMS: [&'static str; 11] =
        ["w", "h", "algo", "seed", "grid", "loops", "keys", "fog", "timed", "level", "gen"];

    pub fn plain(grid: Grid, algorithm: Algorithm, seed: u64) -> Self {
        Self { grid, algorithm, loops: 0, keys: 0, fog: false, timed: false, seed }
    }

    /// What the link leaves out comes from its `level`, and the seed from `spare_seed`.
    pub fn from_params(params: &Params, spare_seed: u64) -> Result<Self, BadParam> {
        params.number("gen", 1..=1)?;
        let shape = params.choice("grid", &Shape::NAMED)?.unwrap_or(Shape::Square);
        let level = params.choice("level", &Level::NAMED)?.unwrap_or(Level::Medium).spec(shape, spare_seed);
        let length = |name, max: usize| Ok(params.number(name, MIN_LENGTH as u64..=max as u64)?.map(|n| n as usize));
        let width = if shape == Shape::Circle { None } else { length("w", MAX_LENGTH)? };
        let width = width.unwrap_or(level.grid.width());
        let height = length("h", shape.max_height(width))?.unwrap_or(level.grid.height());
        let small = |name, max: u8| Ok(params.number(name, 0..=u64::from(max))?.unwrap_or(0) as u8);
        Ok(Self {
            grid: Grid::fitted(shape, width, height),
            algorithm: params.choice("algo", Algorithm::offered(shape))?.unwrap_or(level.algorithm),
            loops: small("loops", 100)?,
            keys: small("keys", MAX_KEYS)?,
            fog: small("fog", 1)? == 1,
            timed: small("timed", 1)? == 1,
            seed: params.seed()?.unwrap_or(spare_seed),
        })
    }

    pub fn params(&self) -> Params {
        let mut params = Params::default();
        if self.grid.shape() != Shape::Circle {
            params = params.with("w", self.grid.width());
        }
        params = params.with("h", self.grid.height()).with("algo", self.algorithm.name()).with("seed", self.seed);
        if self.grid.shape() != Shape::Square {
            params = params.with("grid", self.grid.shape().name());
        }
        for (name, value) in self.extras() {
            params = params.with(name, usize::from(value));
        }
        params
    }

    /// The additions to a plain maze that are in use, by their names in a link.
    pub fn extras(&self) -> impl Iterator<Item = (&'static str, u8)> {
        let all = [("loops", self.loops), ("keys", self.keys), ("fog", self.fog.into()), ("timed", self.timed.into())];
        all.into_iter().filter(|&(_, value)| value > 0)
    }

    pub fn generate(&self, progress: &mut dyn FnMut(u8)) -> Result<Puzzle, NoRoute> {
        let (graph, random) = (Graph::new(&self.grid), &mut Random::new(self.seed));
        let mut passages = self.algorithm.carve(&self.grid, &graph, random);
        progress(40);
        let (start, goal) = self.grid.ends();
        let solve = |passages, locks| Puzzle::new(self.grid.clone(), &graph, passages, start, vec![goal], locks);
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
