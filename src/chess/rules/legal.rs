//! Which moves are legal.

use super::{Move, Piece, Position, Role, Square, Squares, attacks};

/// What checks and pins leave open to the mover. It is worked out once for all his pieces.
pub(super) struct Mobility<'a> {
    position: &'a Position,
    king: Square,
    /// Where a piece other than the king may land.
    open: Squares,
    pinned: Squares,
}

impl<'a> Mobility<'a> {
    pub fn of(position: &'a Position) -> Self {
        let (board, side, king) = (&position.board, position.turn, position.king());
        let (ours, theirs) = (board.side(side), board.side(!side));
        let mut open = !ours;
        let mut pinned = Squares::NONE;
        let leapers = attacks::knight(king) & board.role(Role::Knight)
            | attacks::pawns(side, king.alone()) & board.role(Role::Pawn);
        for checker in leapers & theirs {
            open = open & checker.alone();
        }
        let sliders = attacks::straight_lines(king) & board.straight_sliders()
            | attacks::diagonals(king) & board.diagonal_sliders();
        for slider in sliders & theirs {
            let path = attacks::between(king, slider);
            let shields = path & board.occupied();
            match shields.len() {
                0 => open = open & (path | slider.alone()),
                1 => pinned = pinned | shields,
                _ => {}
            }
        }
        Self { position, king, open, pinned }
    }

    /// Where the mover's piece on `from` may go.
    pub fn targets(&self, from: Square) -> Squares {
        let position = self.position;
        let Some(piece) = position.board.piece_at(from) else { return Squares::NONE };
        let occupied = position.board.occupied();
        let mut open = self.open;
        if self.pinned.contains(from) {
            open = open & attacks::line(self.king, from);
        }
        match piece.role {
            Role::King => self.king_targets(),
            Role::Pawn => {
                let attacked = attacks::pawns(piece.side, from.alone());
                let targets = (pawn_pushes(piece, from, occupied) | attacked & occupied) & open;
                match position.en_passant {
                    Some(to) if attacked.contains(to) && position.en_passant_is_safe(from, to) => targets | to.alone(),
                    _ => targets,
                }
            }
            _ => attacks::of(piece, from, occupied) & open,
        }
    }

    fn king_targets(&self) -> Squares {
        let (position, king) = (self.position, self.king);
        let (board, side) = (&position.board, position.turn);
        let others = board.occupied() & !king.alone();
        let mut targets = Squares::NONE;
        for to in attacks::king(king) & !board.side(side) {
            if board.attackers(to, !side, others).is_empty() {
                targets = targets | to.alone();
            }
        }
        for rook in position.castling & board.side(side) {
            if position.castling_obstacles(king, rook).is_empty() && position.check_castling(rook).is_ok() {
                targets = targets | rook.alone();
            }
        }
        targets
    }
}

#[inline(always)]
pub(super) fn pawn_pushes(pawn: Piece, from: Square, occupied: Squares) -> Squares {
    let single = attacks::ahead(pawn.side, from.alone()) & !occupied;
    single | attacks::ahead(pawn.side, single & Squares::rank(pawn.side.rank(2))) & !occupied
}

impl Position {
    /// The `to` of each legal move from this square.
    pub fn targets(&self, from: Square) -> Squares {
        if self.board.side(self.turn).contains(from) { Mobility::of(self).targets(from) } else { Squares::NONE }
    }

    /// Whether a move from this square is a pawn's to the last rank.
    #[inline(always)]
    pub fn promotes_from(&self, from: Square) -> bool {
        from.rank() == self.turn.rank(6) && self.board.pieces(Role::Pawn.of(self.turn)).contains(from)
    }

    pub fn is_legal(&self, step: Move) -> bool {
        self.targets(step.from).contains(step.to)
            && match step.promotion {
                Some(role) => self.promotes_from(step.from) && Role::PROMOTIONS.contains(&role),
                None => !self.promotes_from(step.from),
            }
    }

    pub fn has_moves(&self) -> bool {
        let mobility = Mobility::of(self);
        self.board.side(self.turn).any(|from| !mobility.targets(from).is_empty())
    }

    pub fn is_checkmate(&self) -> bool {
        self.is_check() && !self.has_moves()
    }

    /// Ordered by `from`, then `to`, then as in [`Role::PROMOTIONS`].
    pub fn legal_moves(&self) -> Vec<Move> {
        let mobility = Mobility::of(self);
        let mut moves = Vec::with_capacity(48);
        for from in self.board.side(self.turn) {
            for to in mobility.targets(from) {
                if self.promotes_from(from) {
                    moves.extend(Role::PROMOTIONS.map(|role| Move { from, to, promotion: Some(role) }));
                } else {
                    moves.push(Move { from, to, promotion: None });
                }
            }
        }
        moves
    }

    pub fn count_moves(&self) -> u32 {
        self.count_moves_from(Squares::ALL)
    }

    fn count_moves_from(&self, origins: Squares) -> u32 {
        let mobility = Mobility::of(self);
        let mut count = 0;
        for from in self.board.side(self.turn) & origins {
            count += mobility.targets(from).len() * self.choices_from(from);
        }
        count
    }

    /// How many moves each target of this square stands for.
    #[inline(always)]
    fn choices_from(&self, from: Square) -> u32 {
        if self.promotes_from(from) { 4 } else { 1 }
    }

    /// A legal move's index in [`Self::legal_moves`].
    pub(super) fn move_index(&self, step: Move) -> u32 {
        let earlier_targets = (self.targets(step.from) & step.to.predecessors()).len();
        let choice = Role::PROMOTIONS.iter().position(|&role| Some(role) == step.promotion).unwrap_or(0);
        self.count_moves_from(step.from.predecessors()) + earlier_targets * self.choices_from(step.from) + choice as u32
    }

    /// The move at this index in [`Self::legal_moves`].
    pub(super) fn nth_move(&self, mut index: u32) -> Option<Move> {
        let mobility = Mobility::of(self);
        for from in self.board.side(self.turn) {
            let (mut targets, choices) = (mobility.targets(from), self.choices_from(from));
            if index < targets.len() * choices {
                let promotion = self.promotes_from(from).then_some(Role::PROMOTIONS[index as usize % 4]);
                return Some(Move { from, to: targets.nth((index / choices) as usize)?, promotion });
            }
            index -= targets.len() * choices;
        }
        None
    }

    /// The number of ways to play `depth` plies: the usual check of a move generator.
    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves().into(),
            _ => self.legal_moves().into_iter().map(|step| self.after(step).perft(depth - 1)).sum(),
        }
    }
}
