//! Castling. A right is the square of the rook that has it, which serves Chess960 as well as the classical game.

use serde::{Deserialize, Serialize};

use super::{Position, Square, Squares, Wing, attacks};

/// Why a side cannot castle now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CastlingError {
    /// The king or that rook has moved.
    NoRight,
    Blocked(Square),
    InCheck,
    /// The king would cross this attacked square, or land on it.
    Attacked(Square),
}

impl Position {
    /// The rook with which the mover still has the right to castle on this wing.
    pub fn castling_rook(&self, wing: Wing) -> Option<Square> {
        (self.castling & wing.squares(self.king())).first()
    }

    /// The squares that must be empty for the king to castle with this rook.
    #[inline(always)]
    pub(super) fn castling_obstacles(&self, king: Square, rook: Square) -> Squares {
        let (king_to, rook_to) = Wing::of(rook, king).landings(king.rank());
        (span(king, king_to) | span(rook, rook_to)) & self.board.occupied() & !king.alone() & !rook.alone()
    }

    pub(super) fn check_castling(&self, rook: Square) -> Result<(), CastlingError> {
        let king = self.king();
        if let Some(obstacle) = self.castling_obstacles(king, rook).first() {
            return Err(CastlingError::Blocked(obstacle));
        }
        if self.is_check() {
            return Err(CastlingError::InCheck);
        }
        // The rook is lifted too: in Chess960 it may be all that shields the king's landing square.
        let others = self.board.occupied() & !king.alone() & !rook.alone();
        let (king_to, _) = Wing::of(rook, king).landings(king.rank());
        let mut path = attacks::between(king, king_to) | king_to.alone();
        match path.find(|&square| !self.board.attackers(square, !self.turn, others).is_empty()) {
            Some(square) => Err(CastlingError::Attacked(square)),
            None => Ok(()),
        }
    }
}

/// The squares from one to another on a rank, with both ends.
#[inline(always)]
fn span(from: Square, to: Square) -> Squares {
    Squares(from.predecessors().0 ^ to.predecessors().0) | from.alone() | to.alone()
}
