//! The generators as wasm, for `carve.js`.

use std::hint::black_box;

use caselle::base::random::Random;
use caselle::maze::rules::carve::Algorithm;
use caselle::maze::rules::graph::Graph;
use caselle::maze::rules::grid::{Grid, Shape};
use caselle::maze::rules::spec::Spec;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn algorithms() -> String {
    Algorithm::NAMED.map(|(name, _)| name).join(" ")
}

/// Makes the walls of a square maze, which is all that the peer does, and returns its number of cells.
#[wasm_bindgen]
pub fn carve(algorithm: usize, side: usize, seed: u32) -> usize {
    let grid = Grid::fitted(Shape::Square, side, side);
    black_box(Algorithm::NAMED[algorithm].1.carve(&grid, &Graph::new(&grid), &mut Random::new(seed.into()))).len()
}

/// Also solves it from every cell, as a game needs, and returns the length of its route.
#[wasm_bindgen]
pub fn generate(algorithm: usize, side: usize, seed: u32) -> u32 {
    let spec = Spec::plain(Grid::fitted(Shape::Square, side, side), Algorithm::NAMED[algorithm].1, seed.into());
    spec.generate(&mut |_| {}).map_or(0, |puzzle| puzzle.shortest)
}
