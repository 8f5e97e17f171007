//! What a written move says, before it meets a position.

use super::letters::plain;
use super::{MoveError, PieceLetters, Role, Wing};

/// A move's parts, with its letters in no language yet.
#[derive(Clone, Copy)]
pub enum Written {
    Castling(Wing),
    Step(Parts),
}

#[derive(Clone, Copy)]
pub struct Parts {
    /// The first letter, unless it is the target's: a piece, or the file that the move is from.
    lead: Option<char>,
    /// A file between a piece and the target.
    file: Option<u8>,
    rank: Option<u8>,
    to_file: u8,
    /// A pawn's capture may give only its files, as in `ed`.
    to_rank: Option<u8>,
    promotion: Option<char>,
    /// Even the target's file is a capital, so case tells nothing.
    in_capitals: bool,
    /// Two squares and a promotion, with no signs.
    is_uci_promotion: bool,
    /// The one language that could have written it so.
    only_in: Option<PieceLetters>,
}

/// A move as one language reads it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    Castling(Wing),
    Step {
        role: Option<Role>,
        file: Option<u8>,
        rank: Option<u8>,
        to_file: u8,
        to_rank: Option<u8>,
        promotion: Option<Role>,
    },
}

impl Written {
    #[inline]
    pub fn of(text: &str) -> Result<Self, MoveError> {
        let (mut letters, mut len, mut dashes, mut only_in) = (['\0'; 8], 0, 0, None);
        for letter in text.chars() {
            let letter = match letter {
                ..='\x7f' => letter,
                'А'..='я' | 'Ş' | 'ş' => {
                    only_in = Some(if letter < 'А' { PieceLetters::Turkish } else { PieceLetters::Russian });
                    plain(letter)
                }
                _ => letter,
            };
            match letter {
                'x' | 'X' | '×' | ':' | '=' | '(' | ')' | '/' | '.' | '+' | '#' | '†' | '‡' | '!' | '?' => {}
                ' ' | '\t' | '\n' | '\u{a0}' | '\u{fe0e}' | '\u{fe0f}' => {}
                '-' | '\u{2010}'..='\u{2015}' | '−' => dashes += 1,
                'p' | 'P' if matches!(letters[..len], [.., 'k' | 'K']) => {
                    (letters[len - 1], only_in) = ('♔', Some(PieceLetters::Russian));
                }
                letter => {
                    *letters.get_mut(len).ok_or(MoveError::Unreadable)? = letter;
                    len += 1;
                }
            }
        }
        let letters = match &letters[..len] {
            [letters @ .., 'e' | 'E', 'p' | 'P'] => letters,
            [] if dashes == 2 => return Err(MoveError::Pass),
            letters => letters,
        };
        let is_zero = |letter: &char| matches!(letter, '0' | 'o' | 'O');
        match (letters, letters.iter().all(is_zero)) {
            ([_, _], true) => Ok(Self::Castling(Wing::King)),
            ([_, _, _], true) => Ok(Self::Castling(Wing::Queen)),
            ([_, _, _, _], true)
            | (['z' | 'Z', '0' | 'o' | 'O'] | ['@', '@', '@', '@'] | ['n' | 'N', 'u' | 'U', 'l' | 'L', 'l' | 'L'], _) => {
                Err(MoveError::Pass)
            }
            _ => Parts::of(letters, text, only_in).map(Self::Step).ok_or(MoveError::Unreadable),
        }
    }

    /// The move in a record, where only the language's own letters count and case is taken at its word.
    #[inline]
    pub fn recorded(&self, letters: PieceLetters) -> Result<Wish, MoveError> {
        match self {
            Self::Castling(wing) => Ok(Wish::Castling(*wing)),
            Self::Step(parts) => {
                parts.wish(letters, letters, parts.leads_with_file(letters)).ok_or(MoveError::Unreadable)
            }
        }
    }

    /// Whether every language reads it alike.
    pub fn is_neutral(&self) -> bool {
        match self {
            Self::Castling(_) => true,
            Self::Step(Parts { lead, file, promotion, only_in, .. }) => {
                matches!((lead, file, promotion, only_in), (None | Some('a'..='h'), None, None, None))
            }
        }
    }
}

impl Parts {
    /// Reads from the end, where a letter's meaning is never in doubt.
    fn of(mut rest: &[char], text: &str, only_in: Option<PieceLetters>) -> Option<Self> {
        let has_rank = rest.iter().any(char::is_ascii_digit);
        let promotion = if has_rank || rest.len() > 2 { take_last(&mut rest, as_letter) } else { None };
        let to_rank = take_last(&mut rest, as_rank);
        let in_capitals = rest.last()?.is_ascii_uppercase();
        let to_file = take_last(&mut rest, as_file)?;
        let rank = take_last(&mut rest, as_rank);
        let (lead, file) = match *rest {
            [] if has_rank => (None, None),
            [lead] => (Some(lead), None),
            [lead, file] if has_rank => (Some(lead), Some(as_file(file)?)),
            _ => return None,
        };
        let is_uci_promotion = promotion.is_some() && rank.is_some() && text.trim_ascii().len() == 5;
        let parts = Self { lead, file, rank, to_file, to_rank, promotion, in_capitals, is_uci_promotion, only_in };
        (to_rank.is_some() == has_rank).then_some(parts)
    }

    /// The file that the first letter could name.
    fn lead_file(&self) -> Option<u8> {
        as_file(self.lead?).filter(|_| self.file.is_none())
    }

    /// A capital is a file only in a move that is all capitals, and then only in UCI or if it is no piece.
    pub fn leads_with_file(&self, letters: PieceLetters) -> bool {
        let (Some(lead @ ('a'..='h' | 'A'..='H')), None) = (self.lead, self.file) else { return false };
        lead.is_ascii_lowercase() || self.in_capitals && (self.rank.is_some() || letters.piece(lead).is_none())
    }

    /// Whether someone who types it may mean a file for a piece, or a piece for a file. UCI is never in doubt.
    pub fn is_in_doubt(&self, letters: PieceLetters) -> bool {
        if self.leads_with_file(letters) {
            self.rank.is_none()
        } else {
            self.lead_file().is_some() && (self.in_capitals || self.lead == Some('B'))
        }
    }

    /// Whether the first letter, as a file, is where a pawn could capture from.
    pub fn could_be_pawns(&self) -> bool {
        self.lead_file().is_some_and(|file| file.abs_diff(self.to_file) == 1)
    }

    /// `spare` reads the letters that `letters` does not use.
    #[inline]
    pub fn wish(&self, letters: PieceLetters, spare: PieceLetters, lead_is_file: bool) -> Option<Wish> {
        let Self { rank, to_file, to_rank, .. } = *self;
        if self.only_in.is_some_and(|only| only != letters) {
            return None;
        }
        let (role, file) = match self.lead {
            None => (None, None),
            // No pawn's move names one file twice: `cc3` is a knight's.
            Some(_) if lead_is_file => {
                (None, Some(self.lead_file().filter(|&file| file != to_file || rank.is_some())?))
            }
            Some(lead) => (Some(as_role(lead, letters, spare).filter(|_| to_rank.is_some())?), self.file),
        };
        let promotion = match self.promotion {
            None => None,
            Some(letter) if lead_is_file && self.is_uci_promotion => {
                Some(as_role(letter, PieceLetters::English, letters)?)
            }
            Some(letter) => Some(as_role(letter, letters, spare)?),
        };
        Some(Wish::Step { role, file, rank, to_file, to_rank, promotion })
    }
}

/// Whether a text has the form of a move, in whatever position and language.
pub fn looks_like_move(text: &str) -> bool {
    let Ok(written) = Written::of(text) else { return false };
    let Written::Step(parts) = written else { return true };
    // A title such as `SF1` is not to be taken for a German knight's move.
    let languages = if parts.in_capitals { &PieceLetters::ALL[..1] } else { &PieceLetters::ALL };
    parts.to_rank.is_some() && languages.iter().any(|&letters| written.recorded(letters).is_ok())
}

fn as_role(letter: char, letters: PieceLetters, spare: PieceLetters) -> Option<Role> {
    const FIGURINES: [Role; 6] = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];
    match letter.to_ascii_uppercase() {
        '♔'..='♟' => Some(FIGURINES[(letter as usize - '♔' as usize) % 6]),
        capital => letters.piece(capital).or_else(|| spare.piece(capital)).or((capital == 'P').then_some(Role::Pawn)),
    }
}

fn as_letter(letter: char) -> Option<char> {
    (!letter.is_ascii_digit()).then_some(letter)
}

fn as_rank(digit: char) -> Option<u8> {
    matches!(digit, '1'..='8').then(|| digit as u8 - b'1')
}

fn as_file(letter: char) -> Option<u8> {
    matches!(letter, 'a'..='h' | 'A'..='H').then(|| letter.to_ascii_lowercase() as u8 - b'a')
}

fn take_last<T>(letters: &mut &[char], read: fn(char) -> Option<T>) -> Option<T> {
    let (&last, rest) = letters.split_last()?;
    let value = read(last)?;
    *letters = rest;
    Some(value)
}
