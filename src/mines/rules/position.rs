//! What the player can see.

use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Cell, Layout, Size};

/// The open numbers and the mine total: all that a solver is told. Flags are no part of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Position {
    size: Size,
    mine_count: usize,
    clues: Vec<Option<u8>>,
}

impl Position {
    /// `clues` has each cell's number, or `None` where it is hidden. Only their shape is checked, not their logic.
    pub fn new(size: Size, mine_count: usize, clues: Vec<Option<u8>>) -> Option<Self> {
        let fits = clues.len() == size.cells() && mine_count <= clues.len();
        (fits && clues.iter().all(|&clue| clue <= Some(8))).then_some(Self { size, mine_count, clues })
    }

    /// A mine counts as hidden even if it has been opened.
    pub fn of(layout: &Layout, is_open: impl Fn(Cell) -> bool) -> Self {
        let clues = (0..layout.size().cells()).map(|cell| layout.number(cell).filter(|_| is_open(cell))).collect();
        Self { size: layout.size(), mine_count: layout.mine_count(), clues }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn mine_count(&self) -> usize {
        self.mine_count
    }

    /// `None` for a hidden cell.
    pub fn clue(&self, cell: Cell) -> Option<u8> {
        self.clues[cell]
    }

    pub fn hidden(&self) -> impl Iterator<Item = Cell> {
        (0..self.clues.len()).filter(|&cell| self.clues[cell].is_none())
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Unchecked {
            size: Size,
            mine_count: usize,
            clues: Vec<Option<u8>>,
        }
        let Unchecked { size, mine_count, clues } = Unchecked::deserialize(deserializer)?;
        Self::new(size, mine_count, clues).ok_or_else(|| de::Error::custom("not a position"))
    }
}
