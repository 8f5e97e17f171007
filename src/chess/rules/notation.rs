//! Moves as text: SAN and UCI.

use super::legal::Mobility;
use super::{Move, MoveError, Position, Role, Square, Squares, Wing, attacks};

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
        let mut letters = Letters::of(text)?;
        self.read_letters(&letters).or_else(|error| {
            let nearly_legal = matches!(error, MoveError::Ambiguous { .. } | MoveError::NeedsPromotion { .. });
            if nearly_legal || !letters.bytes[0].eq_ignore_ascii_case(&b'b') {
                return Err(error);
            }
            letters.bytes[0] ^= b'b' ^ b'B';
            self.read_letters(&letters).map_err(|_| error)
        })
    }

    /// Like [`Self::read_move`], but never swaps `b` and `B`: in a record, that could hide an illegal move.
    pub fn read_recorded_move(&self, text: &str) -> Result<Move, MoveError> {
        self.read_letters(&Letters::of(text)?)
    }

    fn read_letters(&self, letters: &Letters) -> Result<Move, MoveError> {
        let letters = &letters.bytes[..letters.len];
        match letters {
            b"oo" => return self.castle(Wing::King),
            b"ooo" => return self.castle(Wing::Queen),
            b"zo" | b"oooo" | b"@@@@" | b"null" => return Err(MoveError::Pass),
            _ => {}
        }
        let wish = Wish::parse(letters).or_else(|| self.short_capture(letters));
        let Wish { role, file, rank, to, promotion } = wish.ok_or(MoveError::Unreadable)?;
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

    /// A pawn's capture by its two files, as in `ed`, if just one is legal.
    fn short_capture(&self, letters: &[u8]) -> Option<Wish> {
        let &[from @ b'a'..=b'h', onto @ b'a'..=b'h', ref rest @ ..] = letters else { return None };
        let promotion = match *rest {
            [] => None,
            [letter] => Some(Role::from_letter(char::from(letter))?),
            _ => return None,
        };
        let file = from - b'a';
        let can_take = |&to: &Square| !self.able_to_reach(Role::Pawn, to, Squares::file(file)).is_empty();
        let mut targets = Squares::file(onto - b'a').filter(can_take);
        let to = targets.next().filter(|_| from != onto && targets.next().is_none())?;
        Some(Wish { role: None, file: Some(file), rank: None, to, promotion })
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

/// Whether a text has the form of a move, in whatever position.
pub(super) fn looks_like_move(text: &str) -> bool {
    Letters::of(text).is_ok_and(|Letters { bytes, len }| {
        matches!(&bytes[..len], b"oo" | b"ooo") || Wish::parse(&bytes[..len]).is_some()
    })
}

/// The letters of a move that matter, in lower case but for `B`, and with `o` for zero.
struct Letters {
    bytes: [u8; 8],
    len: usize,
}

impl Letters {
    fn of(text: &str) -> Result<Self, MoveError> {
        let mut letters = Self { bytes: [0; 8], len: 0 };
        let mut dashes = 0;
        for letter in text.chars() {
            let byte = match letter {
                'x' | 'X' | '×' | ':' | '=' | '(' | ')' | '/' | '.' | '+' | '#' | '†' | '‡' | '!' | '?' => {
                    continue;
                }
                ' ' | '\t' | '\n' | '\u{a0}' | '\u{fe0e}' | '\u{fe0f}' => continue,
                '-' | '\u{2010}'..='\u{2015}' | '−' => {
                    dashes += 1;
                    continue;
                }
                '♔'..='♟' => b"kqrBnp"[(letter as usize - '♔' as usize) % 6],
                '0' => b'o',
                'B' => b'B',
                '\0'..='\x7f' => letter.to_ascii_lowercase() as u8,
                _ => return Err(MoveError::Unreadable),
            };
            *letters.bytes.get_mut(letters.len).ok_or(MoveError::Unreadable)? = byte;
            letters.len += 1;
        }
        match letters.bytes[..letters.len] {
            [] if dashes == 2 => return Err(MoveError::Pass),
            [.., b'e', b'p'] => letters.len -= 2,
            _ => {}
        }
        Ok(letters)
    }
}

/// What a written move says, before it meets a position.
struct Wish {
    role: Option<Role>,
    file: Option<u8>,
    rank: Option<u8>,
    to: Square,
    promotion: Option<Role>,
}

impl Wish {
    /// Reads from the end, where the meaning of a `b` is never in doubt.
    fn parse(mut rest: &[u8]) -> Option<Self> {
        let as_role = |byte| Role::from_letter(char::from(byte));
        let as_rank = |byte: u8| matches!(byte, b'1'..=b'8').then(|| byte - b'1');
        let as_file = |byte: u8| matches!(byte, b'a'..=b'h').then(|| byte - b'a');
        let promotion = take_last(&mut rest, |byte| if byte.is_ascii_digit() { None } else { as_role(byte) });
        let to_rank = take_last(&mut rest, as_rank)?;
        let to_file = take_last(&mut rest, |byte| as_file(byte.to_ascii_lowercase()))?;
        let rank = take_last(&mut rest, as_rank);
        let after_role = rest.len() > 1;
        let file = take_last(&mut rest, |byte| as_file(if after_role { byte.to_ascii_lowercase() } else { byte }));
        let role = take_last(&mut rest, as_role);
        rest.is_empty().then_some(Self { role, file, rank, to: Square::new(to_file, to_rank), promotion })
    }
}

fn take_last<T>(bytes: &mut &[u8], read: impl Fn(u8) -> Option<T>) -> Option<T> {
    let (&last, rest) = bytes.split_last()?;
    let value = read(last)?;
    *bytes = rest;
    Some(value)
}
