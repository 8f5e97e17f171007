//! The kingside and the queenside.

use serde::{Deserialize, Serialize};

use super::{Square, Squares};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wing {
    King,
    Queen,
}

impl Wing {
    pub const BOTH: [Self; 2] = [Self::King, Self::Queen];

    /// The wing on which `square` lies.
    pub fn of(square: Square, king: Square) -> Self {
        if square.file() > king.file() { Self::King } else { Self::Queen }
    }

    /// The king's rank, from beside him to this wing's edge.
    pub fn squares(self, king: Square) -> Squares {
        let below = king.predecessors();
        Squares::rank(king.rank()) & if self == Self::Queen { below } else { !below & !king.alone() }
    }

    /// Where the king and the rook end up.
    pub fn landings(self, rank: u8) -> (Square, Square) {
        match self {
            Self::King => (Square::new(6, rank), Square::new(5, rank)),
            Self::Queen => (Square::new(2, rank), Square::new(3, rank)),
        }
    }
}
