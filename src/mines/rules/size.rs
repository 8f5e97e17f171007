//! The shape of a board.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

/// A cell's index in reading order: `y * width + x`.
pub type Cell = usize;

/// From 1×1 to 255×255. Only an imported board can have a side of 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    width: NonZeroU8,
    height: NonZeroU8,
}

impl Size {
    pub const MAX_SIDE: usize = 255;

    pub fn new(width: usize, height: usize) -> Option<Self> {
        let side = |length| NonZeroU8::new(u8::try_from(length).ok()?);
        Some(Self { width: side(width)?, height: side(height)? })
    }

    pub fn width(self) -> usize {
        self.width.get().into()
    }

    pub fn height(self) -> usize {
        self.height.get().into()
    }

    pub fn cells(self) -> usize {
        self.width() * self.height()
    }

    /// `None` off the board.
    pub fn cell(self, x: usize, y: usize) -> Option<Cell> {
        (x < self.width() && y < self.height()).then(|| y * self.width() + x)
    }

    pub fn xy(self, cell: Cell) -> (usize, usize) {
        (cell % self.width(), cell / self.width())
    }

    /// The up to eight cells that touch this one, in reading order.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let (x, y) = self.xy(cell);
        let mut found = [0; 8];
        let mut count = 0;
        for row in y.saturating_sub(1)..self.height().min(y + 2) {
            for column in x.saturating_sub(1)..self.width().min(x + 2) {
                if (column, row) != (x, y) {
                    found[count] = row * self.width() + column;
                    count += 1;
                }
            }
        }
        found.into_iter().take(count)
    }

    /// Whether two cells are the same or neighbours.
    pub fn touches(self, one: Cell, other: Cell) -> bool {
        let (one, other) = (self.xy(one), self.xy(other));
        one.0.abs_diff(other.0) <= 1 && one.1.abs_diff(other.1) <= 1
    }
}
