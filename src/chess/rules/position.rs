//! A legal position, and the making of moves.

use super::{Board, Move, MoveFacts, Piece, Role, Side, Square, Squares, Wing, attacks};

/// A position that has passed [`Setup::validate`](super::Setup::validate), or follows from one by legal moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) board: Board,
    pub(super) turn: Side,
    /// The rooks that may still castle.
    pub(super) castling: Squares,
    /// Set only when the capture is legal, so that equal positions have equal fields.
    pub(super) en_passant: Option<Square>,
    /// Plies since the last capture or pawn move.
    pub(super) quiet_plies: u32,
    pub(super) move_number: u32,
    pub(super) chess960: bool,
}

impl Position {
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board.piece_at(square)
    }

    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The rooks that may still castle.
    pub fn castling(&self) -> Squares {
        self.castling
    }

    /// The square on which a pawn can legally capture en passant.
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// Plies since the last capture or pawn move.
    pub fn quiet_plies(&self) -> u32 {
        self.quiet_plies
    }

    /// The number of the move about to be made, from 1.
    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    pub fn is_chess960(&self) -> bool {
        self.chess960
    }

    /// The same position in a game of Chess960. Only the way castling is written changes.
    #[must_use]
    pub fn as_chess960(self) -> Self {
        Self { chess960: true, ..self }
    }

    /// The mover's king.
    #[inline(always)]
    pub fn king(&self) -> Square {
        self.board.king(self.turn)
    }

    pub fn checkers(&self) -> Squares {
        self.board.checkers(self.turn)
    }

    pub fn is_check(&self) -> bool {
        !self.checkers().is_empty()
    }

    /// Whether the two count as the same position for repetition.
    pub fn repeats(&self, other: &Self) -> bool {
        self.board == other.board
            && self.turn == other.turn
            && self.castling == other.castling
            && self.en_passant == other.en_passant
    }

    /// What a legal move does.
    pub fn facts(&self, step: Move) -> MoveFacts {
        let Move { from, to, .. } = step;
        let piece = self.piece_at(from).unwrap_or(Role::Pawn.of(self.turn));
        let mut facts = MoveFacts { piece, landing: to, captured: None, castling: None };
        match self.piece_at(to) {
            Some(rook) if rook.side == self.turn => {
                let wing = Wing::of(to, from);
                facts.landing = wing.landings(from.rank()).0;
                facts.castling = Some(wing);
            }
            Some(victim) => facts.captured = Some((victim.role, to)),
            None if piece.role == Role::Pawn && from.file() != to.file() => {
                facts.captured = Some((Role::Pawn, Square::new(to.file(), from.rank())));
            }
            None => {}
        }
        facts
    }

    /// The position after a move, which must be one of this position's: see [`Self::is_legal`].
    #[must_use]
    pub fn after(&self, step: Move) -> Self {
        let Move { from, to, promotion } = step;
        let (before, side) = (&self.board, self.turn);
        let mut next = *self;
        next.turn = !side;
        next.en_passant = None;
        next.quiet_plies = self.quiet_plies.saturating_add(1);
        next.move_number = self.move_number.saturating_add(side.index() as u32);
        next.castling = self.castling & !from.alone() & !to.alone();
        if before.role(Role::King).contains(from) {
            next.castling = next.castling & !Squares::rank(side.rank(0));
        }
        next.board.set(from, None);

        if before.side(side).contains(to) {
            let (king_to, rook_to) = Wing::of(to, from).landings(from.rank());
            next.board.set(to, None);
            next.board.set(king_to, Some(Role::King.of(side)));
            next.board.set(rook_to, Some(Role::Rook.of(side)));
            return next;
        }
        next.board.set(to, promotion.map(|role| role.of(side)).or(before.piece_at(from)));
        if before.occupied().contains(to) {
            next.quiet_plies = 0;
        } else if before.role(Role::Pawn).contains(from) && from.file() != to.file() {
            next.board.set(Square::new(to.file(), from.rank()), None);
        }
        if before.role(Role::Pawn).contains(from) {
            next.quiet_plies = 0;
            if from.index() ^ to.index() == 16 {
                next.offer_en_passant(Square::new(from.file(), side.rank(2)));
            }
        }
        next
    }

    /// Records the square that a pawn has just passed, if the mover can legally capture there.
    pub(super) fn offer_en_passant(&mut self, passed: Square) {
        let takers = attacks::pawns(!self.turn, passed.alone()) & self.board.pieces(Role::Pawn.of(self.turn));
        for from in takers {
            if self.en_passant_is_safe(from, passed) {
                self.en_passant = Some(passed);
            }
        }
    }

    /// Two pawns leave the rank at once, so the usual test for pins is not enough.
    pub(super) fn en_passant_is_safe(&self, from: Square, to: Square) -> bool {
        let victim = Square::new(to.file(), from.rank());
        let occupied = self.board.occupied() & !from.alone() & !victim.alone() | to.alone();
        self.board.attackers(self.king(), !self.turn, occupied).is_empty()
    }
}
