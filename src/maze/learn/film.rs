//! A maze being carved by a real generator and then solved by the real search, one frame at a time.

use crate::base::random::Random;
use crate::maze::rules::carve::{Algorithm, Stroke};
use crate::maze::rules::graph::{Graph, Passages};
use crate::maze::rules::grid::{Cell, Grid, Shape, Side};
use crate::maze::rules::spec::Spec;

const COLUMNS: usize = 10;
const ROWS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    Carve(Stroke),
    /// The search, which spreads from the end, reaches this cell.
    Reach(Cell),
    /// The route leaves this cell by this side.
    Follow(Cell, Side),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Film {
    pub grid: Grid,
    pub frames: Vec<Frame>,
}

/// What is on show after some of the frames.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Still {
    pub passages: Passages,
    /// Wilson's walk so far, with its loops erased.
    pub wander: Vec<Cell>,
    pub reached: Vec<Cell>,
    pub route: Vec<Cell>,
    /// Where the latest frame ended.
    pub head: Option<Cell>,
}

impl Film {
    pub fn new(algorithm: Algorithm, seed: u64) -> Self {
        let grid = Grid::fitted(Shape::Square, COLUMNS, ROWS);
        let graph = Graph::new(&grid);
        let mut frames: Vec<_> =
            algorithm.strokes(&grid, &graph, &mut Random::new(seed)).into_iter().map(Frame::Carve).collect();
        if let Ok(puzzle) = Spec::plain(grid.clone(), algorithm, seed).generate(&mut |_| {}) {
            let mut reached = puzzle.goals.clone();
            graph.flood(puzzle.passages(), &puzzle.goals, |_, to, _| {
                let is_new = !reached.contains(&to) && !reached.contains(&puzzle.start);
                reached.extend(is_new.then_some(to));
                is_new
            });
            frames.extend(reached.into_iter().map(Frame::Reach));
            frames.extend(puzzle.route(puzzle.beginning()).map(|(cell, side)| Frame::Follow(cell, side)));
        }
        Self { grid, frames }
    }

    pub fn still(&self, shown: usize) -> Still {
        let graph = Graph::new(&self.grid);
        let mut still = Still { passages: vec![0; graph.cells()], ..Still::default() };
        for &frame in self.frames.iter().take(shown) {
            still.head = Some(match frame {
                Frame::Carve(Stroke::Open(cell, side)) => {
                    still.wander.retain(|&wandered| wandered != cell);
                    graph.open(&mut still.passages, cell, side)
                }
                Frame::Carve(Stroke::Wander(cell, side)) => {
                    let next = graph.across(cell, side).0;
                    if still.wander.len() < 2 {
                        still.wander = vec![cell];
                    }
                    let kept = still.wander.iter().position(|&wandered| wandered == next);
                    still.wander.truncate(kept.unwrap_or(usize::MAX));
                    still.wander.push(next);
                    next
                }
                Frame::Reach(cell) => {
                    still.reached.push(cell);
                    cell
                }
                Frame::Follow(cell, side) => {
                    still.route.pop();
                    still.route.extend([cell, graph.across(cell, side).0]);
                    graph.across(cell, side).0
                }
            });
        }
        still
    }
}
