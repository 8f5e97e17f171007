//! How hard a maze is: how many wrong turns its route passes, and how deep they go.

use super::graph::Graph;
use super::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty {
    /// The passages that lead off the shortest route.
    pub wrong_turns: u32,
    /// The steps to the far end of each, added up.
    pub depth: u32,
}

impl Difficulty {
    pub fn of(puzzle: &Puzzle) -> Self {
        // For each cell reached: the wrong turn that leads to it, and its steps from the route.
        let mut reached = vec![None; puzzle.grid.cells()];
        let route: Vec<_> = puzzle.route(puzzle.beginning()).map(|(cell, _)| cell).collect();
        // The game ends at a goal, so nothing behind one is a choice.
        for &cell in route.iter().chain(&puzzle.goals) {
            reached[cell] = Some((0, 0));
        }
        let mut depths: Vec<u32> = Vec::new();
        Graph::new(&puzzle.grid).flood(puzzle.passages(), &route, |from, to, _| {
            let (None, Some((mut turn, steps))) = (reached[to], reached[from]) else { return false };
            if steps == 0 {
                turn = depths.len();
                depths.push(0);
            }
            (reached[to], depths[turn]) = (Some((turn, steps + 1)), steps + 1);
            true
        });
        Self { wrong_turns: depths.len() as u32, depth: depths.iter().sum() }
    }

    /// One point for each wrong turn, and one for each step of its depth.
    pub fn score(self) -> u32 {
        self.wrong_turns + self.depth
    }
}
