//! Where the mines are.

use serde::{Deserialize, Serialize};

use super::{Cell, Size};

const MINE: u8 = 9;

/// A board's mines and numbers. At least one cell is safe. It serialises as its MBF bytes: see `formats/mbf.rs`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    size: Size,
    mine_count: usize,
    numbers: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LayoutError {
    OffBoard { x: usize, y: usize },
    ListedTwice { x: usize, y: usize },
    NoSafeCell,
}

impl Layout {
    pub fn new(size: Size, mines: &[Cell]) -> Result<Self, LayoutError> {
        let mut numbers = vec![0; size.cells()];
        for &mine in mines {
            let (x, y) = size.xy(mine);
            match numbers.get_mut(mine) {
                None => return Err(LayoutError::OffBoard { x, y }),
                Some(&mut MINE) => return Err(LayoutError::ListedTwice { x, y }),
                Some(number) => *number = MINE,
            }
            for neighbour in size.neighbours(mine) {
                numbers[neighbour] = MINE.min(numbers[neighbour] + 1);
            }
        }
        if mines.len() == size.cells() {
            return Err(LayoutError::NoSafeCell);
        }
        Ok(Self { size, mine_count: mines.len(), numbers })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn mine_count(&self) -> usize {
        self.mine_count
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.numbers[cell] == MINE
    }

    /// How many mines touch a safe cell; `None` for a mine.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        Some(self.numbers[cell]).filter(|&number| number != MINE)
    }

    /// In reading order.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        (0..self.numbers.len()).filter(|&cell| self.is_mine(cell))
    }
}
