//! A move, and what it does.

use super::{Piece, Role, Square, Wing};

/// Castling is the king moving onto his own rook, in every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<Role>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveFacts {
    pub piece: Piece,
    /// Where the piece ends up, which differs from the move's `to` in castling.
    pub landing: Square,
    /// What is taken and where it stood, which differs from `landing` in a capture en passant.
    pub captured: Option<(Role, Square)>,
    pub castling: Option<Wing>,
}
