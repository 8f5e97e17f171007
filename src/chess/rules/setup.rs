//! A position that may be illegal, as in the editor or a FEN, and the check that makes it a [`Position`].

use serde::{Deserialize, Serialize};

use super::{Board, Position, Role, Side, Square, Squares, Wing, attacks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub board: Board,
    pub turn: Side,
    /// The rooks that may still castle.
    pub castling: Squares,
    /// The square that a pawn has just passed.
    pub en_passant: Option<Square>,
    pub quiet_plies: u32,
    pub move_number: u32,
    /// Castling rights that the classical game cannot have make it Chess960 anyway.
    pub chess960: bool,
}

/// Why a position cannot arise in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PositionError {
    NoKing(Side),
    TooManyKings(Side),
    PawnOnBackRank(Square),
    TooManyPawns(Side),
    /// More pieces than promoting the missing pawns could give.
    TooManyPieces(Side),
    KingsTouch,
    /// This side is in check, but it is the other's turn.
    WaitingSideInCheck(Side),
    /// No single move could have given the checks that this side is in.
    ImpossibleCheck(Side),
    /// This side has a castling right without the king and the rook on their first rank.
    Castling(Side),
    /// No pawn can just have passed this square.
    EnPassant(Square),
}

impl Setup {
    pub fn empty() -> Self {
        Self {
            board: Board::default(),
            turn: Side::White,
            castling: Squares::NONE,
            en_passant: None,
            quiet_plies: 0,
            move_number: 1,
            chess960: false,
        }
    }

    /// The rook that a castling right on this wing would mean: the outermost, with the king on his first rank.
    pub fn outer_rook(&self, side: Side, wing: Wing) -> Option<Square> {
        let king = (self.board.pieces(Role::King.of(side)) & Squares::rank(side.rank(0))).first()?;
        let rooks = self.board.pieces(Role::Rook.of(side)) & wing.squares(king);
        if wing == Wing::King { rooks.highest() } else { rooks.first() }
    }

    /// The rooks among `castling` that stand, with their king, where the classical game starts them.
    pub fn classical_castling(&self) -> Squares {
        let mut rooks = Squares::NONE;
        for side in Side::BOTH {
            if self.board.piece_at(Square::new(4, side.rank(0))) == Some(Role::King.of(side)) {
                rooks = rooks | self.board.pieces(Role::Rook.of(side)) & Squares::rank(side.rank(0));
            }
        }
        self.castling & rooks & (Squares::file(0) | Squares::file(7))
    }

    pub fn validate(&self) -> Result<Position, PositionError> {
        let Self { board, turn, castling, .. } = *self;
        for side in Side::BOTH {
            self.check_material(side)?;
        }
        if let Some(square) = (board.role(Role::Pawn) & Squares::BACK_RANKS).first() {
            return Err(PositionError::PawnOnBackRank(square));
        }
        if attacks::king(board.king(turn)).contains(board.king(!turn)) {
            return Err(PositionError::KingsTouch);
        }
        if !board.checkers(!turn).is_empty() {
            return Err(PositionError::WaitingSideInCheck(!turn));
        }
        for side in Side::BOTH {
            self.check_castling(side)?;
        }
        self.check_checkers()?;
        let mut position = Position {
            board,
            turn,
            castling,
            en_passant: None,
            quiet_plies: self.quiet_plies,
            move_number: self.move_number.max(1),
            chess960: self.chess960 || castling != self.classical_castling(),
        };
        if let Some(passed) = self.en_passant {
            self.check_en_passant(passed)?;
            position.offer_en_passant(passed);
        }
        Ok(position)
    }

    fn check_material(&self, side: Side) -> Result<(), PositionError> {
        let count = |role: Role| self.board.pieces(role.of(side)).len();
        let promoted: u32 = Role::PROMOTIONS.iter().map(|&role| count(role).saturating_sub(role.at_start())).sum();
        match count(Role::King) {
            0 => Err(PositionError::NoKing(side)),
            2.. => Err(PositionError::TooManyKings(side)),
            _ if count(Role::Pawn) > 8 => Err(PositionError::TooManyPawns(side)),
            _ if count(Role::Pawn) + promoted > 8 => Err(PositionError::TooManyPieces(side)),
            _ => Ok(()),
        }
    }

    fn check_castling(&self, side: Side) -> Result<(), PositionError> {
        let half = Squares(0xFFFF_FFFF << (32 * side.index()));
        let (rights, king) = (self.castling & half, self.board.king(side));
        let rooks = self.board.pieces(Role::Rook.of(side)) & Squares::rank(side.rank(0));
        let wings = Wing::BOTH.iter().filter(|wing| !(rights & rooks & wing.squares(king)).is_empty()).count();
        if rights.len() as usize == wings { Ok(()) } else { Err(PositionError::Castling(side)) }
    }

    /// A double check needs a discovered line, and a move cannot check along both ends of one line.
    fn check_checkers(&self) -> Result<(), PositionError> {
        let (board, king) = (&self.board, self.board.king(self.turn));
        let checkers = board.checkers(self.turn);
        let possible = match (checkers.len(), checkers.first(), checkers.highest()) {
            (0 | 1, ..) => true,
            (2, Some(one), Some(other)) => {
                let has_slider = !(checkers & (board.straight_sliders() | board.diagonal_sliders())).is_empty();
                has_slider && !attacks::line(king, one).contains(other)
            }
            _ => false,
        };
        if possible { Ok(()) } else { Err(PositionError::ImpossibleCheck(self.turn)) }
    }

    /// Takes the double step back, and sees whether it could have been played.
    fn check_en_passant(&self, passed: Square) -> Result<(), PositionError> {
        let side = !self.turn;
        let [from, over, to] = [1, 2, 3].map(|rank| Square::new(passed.file(), side.rank(rank)));
        let pawn = Some(Role::Pawn.of(side));
        let mut before = self.board;
        before.set(to, None);
        before.set(from, pawn);
        let possible = passed == over
            && self.board.piece_at(to) == pawn
            && (self.board.occupied() & (from.alone() | over.alone())).is_empty()
            && before.checkers(self.turn).is_empty();
        if possible { Ok(()) } else { Err(PositionError::EnPassant(passed)) }
    }
}

impl Position {
    pub fn setup(&self) -> Setup {
        let Self { board, turn, castling, en_passant, quiet_plies, move_number, chess960 } = *self;
        Setup { board, turn, castling, en_passant, quiet_plies, move_number, chess960 }
    }
}
