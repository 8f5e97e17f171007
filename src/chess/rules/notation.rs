//! Moves as text: SAN and UCI.

use super::legal::Mobility;
use super::written::{Wish, Written};
use super::{Move, MoveError, PieceLetters, Position, Role, Square, Squares, Wing, attacks};

impl Position {
    /// A legal move in standard algebraic notation, with its `+` or `#`.
    pub fn san(&self, step: Move) -> String {
        let facts = self.facts(step);
        let mut text = String::with_capacity(8);
        if let Some(wing) = facts.castling {
            text.push_str(if wing == Wing::King { "O-O" } else { "O-O-O" });
        } else {
            if facts.piece.role != Role::Pawn {
                text.push(facts.piece.role.letter());
                self.disambiguate(step, facts.piece.role, &mut text);
            } else if facts.captured.is_some() {
                text.push(step.from.file_letter());
            }
            if facts.captured.is_some() {
                text.push('x');
            }
            text.push(step.to.file_letter());
            text.push(step.to.rank_digit());
            if let Some(role) = step.promotion {
                text.push('=');
                text.push(role.letter());
            }
        }
        let after = self.after(step);
        if after.is_check() {
            text.push(if after.has_moves() { '+' } else { '#' });
        }
        text
    }

    fn disambiguate(&self, Move { from, to, .. }: Move, role: Role, text: &mut String) {
        let rivals = self.able_to_reach(role, to, !from.alone());
        if rivals.is_empty() {
            return;
        }
        let shares_file = !(rivals & Squares::file(from.file())).is_empty();
        if !shares_file || !(rivals & Squares::rank(from.rank())).is_empty() {
            text.push(from.file_letter());
        }
        if shares_file {
            text.push(from.rank_digit());
        }
    }

    /// The mover's pieces of this role, among `origins`, that can legally go to `to` without castling.
    fn able_to_reach(&self, role: Role, to: Square, origins: Squares) -> Squares {
        let piece = role.of(self.turn);
        let mut candidates = origins & self.board.pieces(piece);
        if role != Role::Pawn {
            candidates = candidates & attacks::of(piece, to, self.board.occupied());
        }
        if candidates.is_empty() || self.board.side(self.turn).contains(to) {
            return Squares::NONE;
        }
        let mobility = Mobility::of(self);
        for from in candidates {
            if !mobility.targets(from).contains(to) {
                candidates = candidates & !from.alone();
            }
        }
        candidates
    }

    /// A legal move in UCI. Castling is the king's two steps, or in Chess960 the king onto his rook.
    pub fn uci(&self, step: Move) -> String {
        let to = if self.chess960 { step.to } else { self.facts(step).landing };
        let mut text = format!("{}{to}", step.from);
        text.extend(step.promotion.map(|role| role.letter().to_ascii_lowercase()));
        text
    }

    /// Reads SAN or UCI as people type it. A `b` is the file and a `B` the bishop, unless only the other is legal.
    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        self.read_move_in(text, PieceLetters::English)
    }

    /// Like [`Self::read_move`], in a language's letters and those of English that it does not use. A small letter
    /// that is both a file and a piece is the piece only if no such pawn's move is legal.
    pub fn read_move_in(&self, text: &str, letters: PieceLetters) -> Result<Move, MoveError> {
        let parts = match Written::of(text)? {
            Written::Castling(wing) => return self.castle(wing),
            Written::Step(parts) => parts,
        };
        let read = |lead_is_file| {
            self.grant(parts.wish(letters, PieceLetters::English, lead_is_file).ok_or(MoveError::Unreadable)?)
        };
        let nearly_legal = |error| matches!(error, MoveError::Ambiguous { .. } | MoveError::NeedsPromotion { .. });
        let lead_is_file = parts.leads_with_file(letters);
        read(lead_is_file).or_else(|error| {
            if nearly_legal(error) || !parts.is_in_doubt(letters) {
                return Err(error);
            }
            let means_piece = lead_is_file && !parts.could_be_pawns();
            read(!lead_is_file).map_err(|other| {
                if nearly_legal(other) || means_piece && other != MoveError::Unreadable { other } else { error }
            })
        })
    }

    /// Like [`Self::read_move`], but never swaps `b` and `B`: in a record, that could hide an illegal move.
    pub fn read_recorded_move(&self, text: &str) -> Result<Move, MoveError> {
        self.grant(Written::of(text)?.recorded(PieceLetters::English)?)
    }

    /// The legal move that is wished for.
    pub(super) fn grant(&self, wish: Wish) -> Result<Move, MoveError> {
        let (role, file, rank, to, promotion) = match wish {
            Wish::Castling(wing) => return self.castle(wing),
            Wish::Step { role, file, rank, to_file, to_rank, promotion } => {
                let to = to_rank.map(|rank| Square::new(to_file, rank)).or_else(|| self.short_capture(file?, to_file));
                (role, file, rank, to.ok_or(MoveError::Unreadable)?, promotion)
            }
        };
        if let (Some(file), Some(rank)) = (file, rank) {
            let from = Square::new(file, rank);
            return match role {
                Some(role) if self.piece_at(from) != Some(role.of(self.turn)) => Err(MoveError::NoSuchPiece(role)),
                _ => self.find_move(from, to, promotion),
            };
        }
        let role = role.unwrap_or(Role::Pawn);
        let file = file.or((role == Role::Pawn).then_some(to.file()));
        let named = file.map_or(Squares::ALL, Squares::file) & rank.map_or(Squares::ALL, Squares::rank);
        let origins = self.able_to_reach(role, to, named);
        match origins.first() {
            Some(from) if origins.len() == 1 => self.with_promotion(from, to, promotion),
            Some(_) => Err(MoveError::Ambiguous { role, to, origins }),
            None => Err(self.why_none(role, to, named)),
        }
    }

    /// The target of a pawn's capture that gives only its files, as in `ed`, if just one is legal.
    fn short_capture(&self, from: u8, onto: u8) -> Option<Square> {
        let can_take = |&to: &Square| !self.able_to_reach(Role::Pawn, to, Squares::file(from)).is_empty();
        let mut targets = Squares::file(onto).filter(can_take);
        targets.next().filter(|_| targets.next().is_none())
    }

    fn why_none(&self, role: Role, to: Square, named: Squares) -> MoveError {
        let piece = role.of(self.turn);
        let mut best = MoveError::NoSuchPiece(role);
        for from in named & self.board.pieces(piece) {
            let error = self.why_not(piece, from, to);
            if error.nearness() > best.nearness() {
                best = error;
            }
        }
        best
    }
}
