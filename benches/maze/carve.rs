//! The generators as wasm, and both ends of the worker's job, for `carve.js`.

use std::rc::Rc;

use caselle::base::link::Params;
use caselle::base::random::Random;
use caselle::maze::jobs::{Answer, MazeJob};
use caselle::maze::rules::carve::Algorithm;
use caselle::maze::rules::graph::Graph;
use caselle::maze::rules::grid::{Grid, Shape};
use caselle::maze::rules::setup::Setup;
use caselle::maze::rules::spec::Spec;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn algorithms() -> String {
    Algorithm::NAMED.map(|(name, _)| name).join(" ")
}

/// Makes the walls of a square maze, which is all that the peer does, and returns each cell's open sides.
#[wasm_bindgen]
pub fn carve(algorithm: usize, side: usize, seed: u32) -> Vec<u8> {
    let grid = Grid::fitted(Shape::Square, side, side);
    Algorithm::NAMED[algorithm].1.carve(&grid, &Graph::new(&grid), &mut Random::new(seed.into()))
}

/// The job by which the page asks for the maze of a link.
#[wasm_bindgen]
pub fn build_job(link: &str, seed: u32) -> Option<Vec<u8>> {
    let spec = Spec::read(&Params::parse(link), seed.into()).ok()?;
    postcard::to_allocvec(&MazeJob::Build { setup: Rc::new(Setup::Generated(spec)), moves: Vec::new() }).ok()
}

/// Each cell's open sides in the worker's answer, if that is a maze whose hints lead to the goal.
#[wasm_bindgen]
pub fn solved_passages(answer: &[u8]) -> Option<Vec<u8>> {
    let Answer::Built(Ok(built)) = postcard::from_bytes(answer).ok()? else { return None };
    let puzzle = built.puzzle;
    let (cell, side) = puzzle.route(puzzle.beginning()).last()?;
    puzzle.is_goal(puzzle.grid.across(cell, side)?.0).then(|| puzzle.passages().to_vec())
}
