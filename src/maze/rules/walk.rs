//! The player's way through a maze, and the marks that it leaves.

use serde::{Deserialize, Serialize};

use super::grid::{Cell, Grid, Side, Sides, each};
use super::puzzle::{Blocked, Place, Puzzle};
use crate::base::pack;

/// In fog, how many cells away the player sees, walls or not.
const SIGHT_RANGE: usize = 3;

/// A cell's marks. The low bits are its sides that have been crossed an odd number of times.
const TRAIL: u8 = 0b11_1111;
const VISITED: u8 = 1 << 6;
const SEEN: u8 = 1 << 7;

/// A step taken, packed into 32 bits because a walk is copied with every move. From the lowest bit: the side (3 bits),
/// whether it is a first visit (1), the keys held (2) and the cell that it left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step(u32);

impl Step {
    fn new(from: Place, side: Side, is_first_visit: bool) -> Self {
        Self((from.cell as u32) << 6 | u32::from(from.keys) << 4 | u32::from(is_first_visit) << 3 | u32::from(side))
    }

    pub fn origin(self) -> Place {
        Place { cell: (self.0 >> 6) as Cell, keys: (self.0 >> 4 & 3) as u8 }
    }

    pub fn side(self) -> Side {
        (self.0 & 7) as Side
    }

    /// Whether it was the first to reach its cell.
    fn is_first_visit(self) -> bool {
        self.0 >> 3 & 1 == 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Fogged,
    Untrodden,
    Trail,
    /// Visited, and left again by the way it was entered.
    Retraced,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walk {
    place: Place,
    steps: Vec<Step>,
    fog: bool,
    /// For each cell, its `TRAIL`, `VISITED` and `SEEN` bits.
    #[serde(with = "serde_bytes")]
    marks: Vec<u8>,
}

impl Walk {
    pub fn new(puzzle: &Puzzle, fog: bool) -> Self {
        let mut walk = Self { place: puzzle.beginning(), steps: Vec::new(), fog, marks: vec![0; puzzle.grid.cells()] };
        walk.visit(&puzzle.grid, puzzle.start);
        walk
    }

    /// `None` if a move is blocked, or comes after the end.
    pub fn replay(puzzle: &Puzzle, fog: bool, moves: &[Side]) -> Option<Self> {
        let mut walk = Self::new(puzzle, fog);
        let all_taken = moves.iter().all(|&side| !puzzle.is_goal(walk.place.cell) && walk.step(puzzle, side).is_ok());
        all_taken.then_some(walk)
    }

    pub fn place(&self) -> Place {
        self.place
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn moves(&self) -> Vec<Side> {
        self.steps.iter().map(|step| step.side()).collect()
    }

    /// The side of the player's cell by which it was entered.
    pub fn way_back(&self, grid: &Grid) -> Option<Side> {
        self.steps.last().and_then(|step| grid.across(step.origin().cell, step.side())).map(|(_, back)| back)
    }

    pub fn ground(&self, cell: Cell) -> Ground {
        match self.marks[cell] {
            0 if self.fog => Ground::Fogged,
            0 | SEEN => Ground::Untrodden,
            marks if marks & TRAIL == 0 && cell != self.place.cell => Ground::Retraced,
            _ => Ground::Trail,
        }
    }

    /// The sides of a cell by which the trail passes, leaving out what was retraced.
    pub fn trail(&self, cell: Cell) -> Sides {
        self.marks[cell] & TRAIL
    }

    pub fn step(&mut self, puzzle: &Puzzle, side: Side) -> Result<(), Blocked> {
        let (to, back) = puzzle.step(self.place, side)?;
        let is_new = self.marks[to.cell] & VISITED == 0;
        self.steps.push(Step::new(self.place, side, is_new));
        self.marks[self.place.cell] ^= 1 << side;
        self.marks[to.cell] ^= 1 << back;
        self.place = to;
        if is_new {
            self.visit(&puzzle.grid, to.cell);
        }
        Ok(())
    }

    /// Leaves the walk exactly as it was before its last step.
    pub fn undo(&mut self, grid: &Grid) {
        let (Some(back), Some(step)) = (self.way_back(grid), self.steps.pop()) else { return };
        let left = std::mem::replace(&mut self.place, step.origin()).cell;
        self.marks[left] ^= 1 << back;
        self.marks[self.place.cell] ^= 1 << step.side();
        if step.is_first_visit() {
            self.marks[left] &= !VISITED;
            for cell in self.in_sight(grid, left) {
                if self.in_sight(grid, cell).iter().all(|&near| self.marks[near] & VISITED == 0) {
                    self.marks[cell] &= !SEEN;
                }
            }
        }
    }

    fn visit(&mut self, grid: &Grid, cell: Cell) {
        self.marks[cell] |= VISITED;
        for near in self.in_sight(grid, cell) {
            self.marks[near] |= SEEN;
        }
    }

    /// The cells that the fog lets one see from here. Sight is mutual.
    fn in_sight(&self, grid: &Grid, from: Cell) -> Vec<Cell> {
        if !self.fog {
            return Vec::new();
        }
        let (mut cells, mut searched) = (vec![from], 0);
        for _ in 0..SIGHT_RANGE {
            for index in std::mem::replace(&mut searched, cells.len())..cells.len() {
                for side in each(grid.sides(cells[index])) {
                    let next = grid.beside(cells[index], side).map(|(next, _)| next);
                    cells.extend(next.filter(|next| !cells.contains(next)));
                }
            }
        }
        cells
    }
}

/// Three moves to a byte, as digits in base 6 with the first lowest.
pub fn pack_moves(moves: &[Side]) -> String {
    let digits = |three: &[Side]| three.iter().rev().fold(0, |byte, side| byte * 6 + side);
    pack::to_text(&moves.chunks(3).map(digits).collect::<Vec<_>>())
}

pub fn unpack_moves(text: &str, count: usize) -> Option<Vec<Side>> {
    let bytes = pack::from_text(text).filter(|bytes| bytes.len() == count.div_ceil(3))?;
    let mut moves = Vec::new();
    for byte in bytes {
        moves.extend([byte % 6, byte / 6 % 6, byte / 36]);
    }
    moves.truncate(count);
    moves.iter().all(|&side| side < 6).then_some(moves)
}
