//! Turning a wish to move into a legal move, or the reason why not.

use serde::{Deserialize, Serialize};

use super::legal::pawn_pushes;
use super::{CastlingError, Move, Piece, Position, Role, Square, Squares, Wing, attacks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveError {
    /// The text is neither SAN nor UCI.
    Unreadable,
    /// A null move, such as `--` or `Z0`: a player cannot pass.
    Pass,
    EmptySquare(Square),
    OpponentsPiece(Square),
    /// The mover has no such piece, or none on the file or rank that was named.
    NoSuchPiece(Role),
    /// The mover's own piece stands on the target.
    Occupied(Square),
    /// No such piece moves that way.
    Unreachable {
        role: Role,
        to: Square,
    },
    /// The piece on `by` is in the way.
    Blocked {
        role: Role,
        by: Square,
    },
    /// A pawn moves diagonally only to capture.
    NothingToCapture(Square),
    /// The king is in check from `by`, and would stay so.
    StillInCheck {
        by: Square,
    },
    /// The move would open the king to the piece on `by`.
    Pinned {
        role: Role,
        by: Square,
    },
    /// The king would step into an attack from `by`.
    IntoCheck {
        by: Square,
    },
    Castling(CastlingError),
    /// The move is legal once a piece is chosen.
    NeedsPromotion {
        from: Square,
        to: Square,
    },
    /// The move is no promotion, or is one to a king or a pawn.
    BadPromotion,
    /// Each of the pieces on `origins` can make the move.
    Ambiguous {
        role: Role,
        to: Square,
        origins: Squares,
    },
}

impl Position {
    /// The legal move between two squares. The king castles by going onto his rook, or by going two or more squares
    /// to where he lands.
    pub fn find_move(&self, from: Square, to: Square, promotion: Option<Role>) -> Result<Move, MoveError> {
        let piece = self.piece_at(from).ok_or(MoveError::EmptySquare(from))?;
        if piece.side != self.turn {
            return Err(MoveError::OpponentsPiece(from));
        }
        if piece.role == Role::King && promotion.is_none() && from.rank() == self.turn.rank(0) {
            let wing = Wing::of(to, from);
            let onto_rook = to.rank() == from.rank() && self.piece_at(to) == Some(Role::Rook.of(self.turn));
            let to_landing = to == wing.landings(from.rank()).0 && from.file().abs_diff(to.file()) > 1;
            if self.castling_rook(wing) == Some(to) || to_landing && (self.chess960 || from.file() == 4) {
                return self.castle(wing);
            } else if onto_rook && from.file() == 4 && matches!(to.file(), 0 | 7) {
                return Err(MoveError::Castling(CastlingError::NoRight));
            }
        }
        if !self.targets(from).contains(to) {
            return Err(self.why_not(piece, from, to));
        }
        self.with_promotion(from, to, promotion)
    }

    pub fn castle(&self, wing: Wing) -> Result<Move, MoveError> {
        let rook = self.castling_rook(wing).ok_or(MoveError::Castling(CastlingError::NoRight))?;
        self.check_castling(rook).map_err(MoveError::Castling)?;
        Ok(Move { from: self.king(), to: rook, promotion: None })
    }

    /// Completes a move whose squares are legal.
    pub(super) fn with_promotion(&self, from: Square, to: Square, promotion: Option<Role>) -> Result<Move, MoveError> {
        match (self.promotes_from(from), promotion) {
            (true, None) => Err(MoveError::NeedsPromotion { from, to }),
            (true, Some(Role::Pawn | Role::King)) | (false, Some(_)) => Err(MoveError::BadPromotion),
            _ => Ok(Move { from, to, promotion }),
        }
    }

    /// Why the mover's piece cannot go to a square that is not among its targets.
    pub(super) fn why_not(&self, piece: Piece, from: Square, to: Square) -> MoveError {
        let (role, occupied) = (piece.role, self.board.occupied());
        let is_push = role == Role::Pawn && pawn_pushes(piece, from, Squares::NONE).contains(to);
        if !is_push && !attacks::of(piece, from, Squares::NONE).contains(to) {
            return MoveError::Unreachable { role, to };
        }
        if self.board.side(self.turn).contains(to) {
            return MoveError::Occupied(to);
        }
        let path = attacks::between(from, to) | if is_push { to.alone() } else { Squares::NONE };
        let obstacles = path & occupied;
        if let Some(by) = if from.index() < to.index() { obstacles.first() } else { obstacles.highest() } {
            return MoveError::Blocked { role, by };
        }

        let after = self.after(Move { from, to, promotion: None });
        let checker = after.board.checkers(self.turn).first();
        // The position forgets a pawn's double step when capturing it is illegal, so go by what the board shows.
        let beside = self.piece_at(Square::new(to.file(), from.rank()));
        let like_en_passant = from.rank() == self.turn.rank(4) && beside == Some(Role::Pawn.of(!self.turn));
        let takes_nothing = role == Role::Pawn && !is_push && !occupied.contains(to) && !like_en_passant;
        match checker.filter(|_| !takes_nothing) {
            None => MoveError::NothingToCapture(to),
            Some(by) if role == Role::King => MoveError::IntoCheck { by },
            Some(by) if self.checkers().contains(by) => MoveError::StillInCheck { by },
            Some(by) => MoveError::Pinned { role, by },
        }
    }
}

impl MoveError {
    /// How near the move came to being legal. Of several pieces' reasons, the nearest is the one worth giving.
    pub(super) fn nearness(self) -> u8 {
        match self {
            Self::NoSuchPiece(_) => 0,
            Self::Unreachable { .. } => 1,
            Self::Blocked { .. } => 2,
            _ => 3,
        }
    }
}
