//! What an import gives, or why it fails.

use serde::{Deserialize, Serialize};

use crate::mines::rules::{Cell, Layout, LayoutError, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Imported {
    /// `start` is safe.
    Board { layout: Layout, start: Option<Cell> },
    /// To analyse: the mines are not known.
    Position { position: Position, flags: Vec<Cell> },
}

/// Cells are given by `x` and `y` from 0, as in the formats. Lines and columns of text count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImportError {
    Empty,
    /// None of MBF, a Tatham ID and a `.mine` position.
    UnknownFormat,
    /// Past `ImportError::MAX_BYTES`.
    FileTooLarge,
    /// A side is not from 1 to `Size::MAX_SIDE`.
    BadSize {
        width: u32,
        height: u32,
    },
    CutShort {
        expected: usize,
        found: usize,
        unit: Unit,
    },
    TooLong {
        expected: usize,
        found: usize,
        unit: Unit,
    },
    BadCharacter {
        line: usize,
        column: usize,
        found: char,
    },
    /// A row of a position has the wrong number of cells.
    RowLength {
        line: usize,
        expected: usize,
        found: usize,
    },
    Layout(LayoutError),
    StartOffBoard {
        x: u32,
        y: u32,
    },
    StartOnMine {
        x: u32,
        y: u32,
    },
    /// A Tatham ID with `#` or `r` names a seed for his generator, not a layout.
    NeedsTathamsGenerator,
    /// A position's mine total is more than its hidden cells.
    TooManyMines {
        mines: u32,
        hidden: usize,
    },
    /// This number is more than its hidden neighbours.
    ImpossibleClue {
        x: usize,
        y: usize,
    },
    /// No layout satisfies the clues and the mine total together.
    Unsatisfiable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unit {
    Bytes,
    HexDigits,
    Rows,
}

impl ImportError {
    /// Several times the largest board in the bulkiest spelling.
    pub const MAX_BYTES: usize = 4_000_000;

    pub(super) fn unless_equal(expected: usize, found: usize, unit: Unit) -> Result<(), Self> {
        match found.cmp(&expected) {
            std::cmp::Ordering::Less => Err(Self::CutShort { expected, found, unit }),
            std::cmp::Ordering::Equal => Ok(()),
            std::cmp::Ordering::Greater => Err(Self::TooLong { expected, found, unit }),
        }
    }
}
