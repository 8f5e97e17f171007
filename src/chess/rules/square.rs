//! Squares, and sets of them.

use std::fmt::{self, Write};
use std::ops::{BitAnd, BitOr, Not};

use serde::{Deserialize, Serialize};

use super::Side;

/// One of the 64 squares. Files and ranks count from 0, and the index runs a1, b1, … h8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u8")]
pub struct Square(u8);

impl Square {
    /// Only the low three bits of each count.
    #[inline(always)]
    pub const fn new(file: u8, rank: u8) -> Self {
        Self((rank & 7) << 3 | file & 7)
    }

    /// The square at an index in reading order, on a board with this side at the bottom.
    pub fn on_screen(index: usize, bottom: Side) -> Self {
        Self::from(index as u8 ^ if bottom == Side::White { 0b111_000 } else { 0b000_111 })
    }

    /// Reads `e4`.
    pub fn parse(text: &str) -> Option<Self> {
        match *text.as_bytes() {
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => Some(Self::new(file - b'a', rank - b'1')),
            _ => None,
        }
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        // The mask spares every table a bounds check.
        (self.0 & 63) as usize
    }

    #[inline(always)]
    pub const fn file(self) -> u8 {
        self.0 & 7
    }

    #[inline(always)]
    pub const fn rank(self) -> u8 {
        self.0 >> 3 & 7
    }

    pub fn file_letter(self) -> char {
        char::from(b'a' + self.file())
    }

    pub fn rank_digit(self) -> char {
        char::from(b'1' + self.rank())
    }

    /// The set that holds only this square.
    #[inline(always)]
    pub const fn alone(self) -> Squares {
        Squares(1 << self.index())
    }

    /// The squares with a lower index.
    #[inline(always)]
    pub const fn predecessors(self) -> Squares {
        Squares(self.alone().0 - 1)
    }
}

/// From an index, of which only the low six bits count.
impl From<u8> for Square {
    #[inline(always)]
    fn from(index: u8) -> Self {
        Self(index & 63)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_char(self.file_letter())?;
        out.write_char(self.rank_digit())
    }
}

/// A bitboard. Iterating gives its squares from a1 to h8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Squares(pub u64);

impl Squares {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(!0);
    pub const LIGHT: Self = Self(0x55AA_55AA_55AA_55AA);
    pub const BACK_RANKS: Self = Self(0xFF00_0000_0000_00FF);

    #[inline(always)]
    pub const fn file(file: u8) -> Self {
        Self(0x0101_0101_0101_0101 << (file & 7))
    }

    #[inline(always)]
    pub const fn rank(rank: u8) -> Self {
        Self(0xFF << ((rank & 7) * 8))
    }

    #[inline(always)]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.alone().0 != 0
    }

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline(always)]
    pub fn first(mut self) -> Option<Square> {
        self.next()
    }

    pub fn highest(self) -> Option<Square> {
        self.0.checked_ilog2().map(|index| Square(index as u8))
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if self.0 == 0 {
            return None;
        }
        let square = Square(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(square)
    }
}

impl BitAnd for Squares {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Squares {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}
