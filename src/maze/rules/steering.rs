//! What a key, a swipe, a tap or a drag means on each grid.

use super::geometry::Point;
use super::grid::{Cell, Shape, Side, each};
use super::heading::Heading;
use super::puzzle::{Blocked, Place, Puzzle};
use super::walk::Walk;

/// The cosines of the widest angles from a passage at which a key and a swipe still enter it, off the square grid.
const MIN_KEY_COSINE: f64 = 0.6;
const MIN_SWIPE_COSINE: f64 = 0.42;
const TAP_RADIUS: f64 = 0.9;
/// How far a drag may lead the player in one go. It keeps up with a quick hand, but does not solve the maze.
const DRAG_STEPS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Blocked(Heading, Blocked),
    /// The key fits two passages equally.
    Fork(Heading, Heading),
}

/// The side that a key means: the passage of that name, or else one that leans that way.
pub fn by_heading(puzzle: &Puzzle, walk: &Walk, heading: Heading) -> Result<Side, Refusal> {
    let (grid, cell) = (&puzzle.grid, walk.place().cell);
    let open = || each(puzzle.open_sides(cell));
    if let Some(side) = open().find(|&side| grid.heading(cell, side) == heading) {
        return Ok(side);
    }
    // A key that names a wall exactly is blocked by it. Only on a circle, whose headings are rounded, may it lean.
    let names_a_wall = each(grid.sides(cell)).any(|side| grid.heading(cell, side) == heading);
    let may_lean = match grid.shape() {
        Shape::Square | Shape::Triangle => false,
        Shape::Hex => !names_a_wall,
        Shape::Circle => true,
    };
    let mut leaning: Vec<_> =
        open().filter(|&side| may_lean && cosine(puzzle, cell, side, heading.vector()) > MIN_KEY_COSINE).collect();
    if leaning.len() > 1 {
        leaning.retain(|&side| Some(side) != walk.way_back(grid));
    }
    match leaning[..] {
        [] => Err(Refusal::Blocked(heading, Blocked::Wall)),
        [side] => Ok(side),
        [first, second, ..] => Err(Refusal::Fork(grid.heading(cell, first), grid.heading(cell, second))),
    }
}

/// The side that a swipe means: the passage that leans most that way, or else the wall that does.
pub fn by_swipe(puzzle: &Puzzle, cell: Cell, swipe: Point) -> Option<Side> {
    let least = match puzzle.grid.shape() {
        Shape::Square => std::f64::consts::FRAC_1_SQRT_2,
        Shape::Hex | Shape::Triangle | Shape::Circle => MIN_SWIPE_COSINE,
    };
    let score = |side| cosine(puzzle, cell, side, swipe.unit());
    best(puzzle.open_sides(cell), least, &score).or_else(|| best(puzzle.grid.sides(cell), 0.0, &score))
}

/// The side beyond which a tap fell, if it was on a neighbour or very near one.
pub fn by_tap(puzzle: &Puzzle, cell: Cell, target: Point) -> Option<Side> {
    let grid = &puzzle.grid;
    let nearness = |cell| -(target - grid.centre(cell)).length();
    best(grid.sides(cell), nearness(cell).max(-TAP_RADIUS), &|side| {
        // A tap on a crossing is one on the cell beyond it.
        let beyond = grid.across(cell, side).zip(grid.beside(cell, side));
        beyond.map_or(f64::MIN, |((far, _), (near, _))| nearness(far).max(nearness(near)))
    })
}

/// The few steps that bring the player to the cell under a dragging pointer, or failing that nearer to it, without
/// ever moving away from it.
pub fn by_drag(puzzle: &Puzzle, mut place: Place, target: Point) -> Vec<Side> {
    let nearness = |place: Place| -(target - puzzle.grid.centre(place.cell)).length();
    let mut sides = Vec::new();
    while sides.len() < DRAG_STEPS && !puzzle.is_goal(place.cell) {
        let beyond = |side| puzzle.step(place, side).ok().map(|(to, _)| to);
        let score = |side| beyond(side).map_or(f64::MIN, nearness);
        let Some(side) = best(puzzle.open_sides(place.cell), nearness(place) + 0.05, &score) else { break };
        place = beyond(side).unwrap_or(place);
        sides.push(side);
    }
    sides
}

/// The only way on from the player's cell, if it is in a plain corridor.
pub fn onward(puzzle: &Puzzle, walk: &Walk) -> Option<Side> {
    let cell = walk.place().cell;
    let ways = puzzle.open_sides(cell) & !(1 << walk.way_back(&puzzle.grid)?);
    let is_landmark = puzzle.is_goal(cell) || puzzle.key_in(cell).is_some();
    (ways.is_power_of_two() && !is_landmark).then_some(ways.trailing_zeros() as Side)
}

/// Of the angle between a unit direction and the way out through a side.
fn cosine(puzzle: &Puzzle, cell: Cell, side: Side, direction: Point) -> f64 {
    (puzzle.grid.gate(cell, side) - puzzle.grid.centre(cell)).unit().dot(direction)
}

/// The side with the highest score above `least`.
fn best(sides: u8, mut least: f64, score: &dyn Fn(Side) -> f64) -> Option<Side> {
    let mut found = None;
    for side in each(sides) {
        if score(side) > least {
            (least, found) = (score(side), Some(side));
        }
    }
    found
}
