//! Greedy ZiNi: how few clicks clear a board with flags and chords, for a player who knows the mines.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Cell, Layout};

/// Chords wherever that saves the most clicks, and opens a cell only when every chord would cost extra.
/// Ties go to the first cell by columns, as in other programs.
pub fn zini(layout: &Layout) -> usize {
    let size = layout.size();
    let mut player = Player::new(layout);
    let mut by_columns = (0..size.width()).flat_map(|x| (0..size.height()).map(move |y| y * size.width() + x));
    loop {
        if let Some(cell) = player.best_chord() {
            player.chord(cell);
        } else if let Some(cell) = by_columns.find(|&cell| player.unit_left(cell).is_some()) {
            player.click(cell);
        } else {
            return player.clicks;
        }
    }
}

struct Player<'a> {
    layout: &'a Layout,
    /// The unit of 3BV that opening each cell clears, named by one of its cells.
    units: Vec<Option<Cell>>,
    /// Open, or flagged if it is a mine.
    is_done: Vec<bool>,
    /// Savings with their `x` and `y`. A saving is added when it rises, and corrected here only when it comes up.
    offers: BinaryHeap<(usize, Reverse<(usize, usize)>)>,
    clicks: usize,
}

impl<'a> Player<'a> {
    fn new(layout: &'a Layout) -> Self {
        let cells = layout.size().cells();
        let mut player =
            Self { layout, units: units(layout), is_done: vec![false; cells], offers: BinaryHeap::new(), clicks: 0 };
        (0..cells).for_each(|cell| player.offer(cell));
        player
    }

    fn unit_left(&self, cell: Cell) -> Option<Cell> {
        self.units[cell].filter(|_| !self.is_done[cell])
    }

    /// The units that a chord here clears, less its clicks. `None` if that is negative, or the cell has no number.
    fn saving(&self, cell: Cell) -> Option<usize> {
        self.layout.number(cell).filter(|&number| number > 0)?;
        let around = self.layout.size().neighbours(cell);
        let flags = around.clone().filter(|&next| self.layout.is_mine(next) && !self.is_done[next]).count();
        let mut units: Vec<Cell> = around.chain([cell]).filter_map(|next| self.unit_left(next)).collect();
        units.sort_unstable();
        units.dedup();
        units.len().checked_sub(usize::from(!self.is_done[cell]) + flags + 1)
    }

    fn offer(&mut self, cell: Cell) {
        self.offers.extend(self.saving(cell).map(|saving| (saving, Reverse(self.layout.size().xy(cell)))));
    }

    fn best_chord(&mut self) -> Option<Cell> {
        loop {
            let (saving, Reverse((x, y))) = self.offers.pop()?;
            let cell = self.layout.size().cell(x, y)?;
            if self.saving(cell) == Some(saving) {
                return Some(cell);
            }
            self.offer(cell);
        }
    }

    fn chord(&mut self, cell: Cell) {
        let size = self.layout.size();
        if !self.is_done[cell] {
            self.click(cell);
        }
        self.clicks += 1;
        for next in size.neighbours(cell) {
            if !self.layout.is_mine(next) {
                self.open(next);
            } else if !std::mem::replace(&mut self.is_done[next], true) {
                self.clicks += 1;
                size.neighbours(next).for_each(|number| self.offer(number));
            }
        }
    }

    fn click(&mut self, cell: Cell) {
        self.clicks += 1;
        self.open(cell);
    }

    fn open(&mut self, first: Cell) {
        let mut waiting = vec![first];
        while let Some(cell) = waiting.pop() {
            if !std::mem::replace(&mut self.is_done[cell], true) {
                self.offer(cell);
                if self.layout.number(cell) == Some(0) {
                    waiting.extend(self.layout.size().neighbours(cell));
                }
            }
        }
    }
}

/// The zeros of an opening share a unit, and a number that touches no zero has its own.
fn units(layout: &Layout) -> Vec<Option<Cell>> {
    let size = layout.size();
    let zeros_around = |cell| size.neighbours(cell).filter(|&next| layout.number(next) == Some(0));
    let mut units = vec![None; size.cells()];
    for first in 0..size.cells() {
        if layout.number(first).is_some_and(|number| number == 0 || zeros_around(first).next().is_none()) {
            let mut waiting = vec![first];
            while let Some(cell) = waiting.pop() {
                if units[cell].is_none() {
                    units[cell] = Some(first);
                    waiting.extend(zeros_around(cell));
                }
            }
        }
    }
    units
}
