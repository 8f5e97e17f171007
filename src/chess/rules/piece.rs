//! The two sides and their pieces.

use std::ops::Not;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    White,
    Black,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::White, Self::Black];

    #[inline(always)]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The rank that is this far from the side's own edge.
    #[inline(always)]
    pub const fn rank(self, from_home: u8) -> u8 {
        match self {
            Self::White => from_home,
            Self::Black => 7 - from_home,
        }
    }
}

impl Not for Side {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

/// A kind of piece. Its value is White's code on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Pawn = 1,
    Rook = 2,
    Knight = 3,
    Bishop = 4,
    Queen = 5,
    King = 6,
}

impl Role {
    pub const ALL: [Self; 6] = [Self::Pawn, Self::Rook, Self::Knight, Self::Bishop, Self::Queen, Self::King];
    pub const PROMOTIONS: [Self; 4] = [Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    #[inline(always)]
    pub const fn from_code(code: u8) -> Option<Self> {
        match code {
            1 => Some(Self::Pawn),
            2 => Some(Self::Rook),
            3 => Some(Self::Knight),
            4 => Some(Self::Bishop),
            5 => Some(Self::Queen),
            6 => Some(Self::King),
            _ => None,
        }
    }

    /// Reads a letter in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|role| role.letter() == letter.to_ascii_uppercase())
    }

    /// The capital letter of SAN and FEN.
    pub fn letter(self) -> char {
        match self {
            Self::Pawn => 'P',
            Self::Rook => 'R',
            Self::Knight => 'N',
            Self::Bishop => 'B',
            Self::Queen => 'Q',
            Self::King => 'K',
        }
    }

    /// How many of these each side starts with.
    pub fn at_start(self) -> u32 {
        match self {
            Self::Pawn => 8,
            Self::Rook | Self::Knight | Self::Bishop => 2,
            Self::Queen | Self::King => 1,
        }
    }

    #[inline(always)]
    pub const fn of(self, side: Side) -> Piece {
        Piece { side, role: self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub side: Side,
    pub role: Role,
}

impl Piece {
    /// The signed code: positive for White and negative for Black.
    #[inline(always)]
    pub const fn code(self) -> i8 {
        match self.side {
            Side::White => self.role as i8,
            Side::Black => -(self.role as i8),
        }
    }

    #[inline(always)]
    pub const fn from_code(code: i8) -> Option<Self> {
        match Role::from_code(code.unsigned_abs()) {
            Some(role) => Some(role.of(if code > 0 { Side::White } else { Side::Black })),
            None => None,
        }
    }

    /// Reads a FEN letter: a capital is White's.
    pub fn from_letter(letter: char) -> Option<Self> {
        Some(Role::from_letter(letter)?.of(if letter.is_ascii_uppercase() { Side::White } else { Side::Black }))
    }

    pub fn letter(self) -> char {
        match self.side {
            Side::White => self.role.letter(),
            Side::Black => self.role.letter().to_ascii_lowercase(),
        }
    }
}
