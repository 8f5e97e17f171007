//! PGN text as tokens. Any text gives tokens, in linear time; whether they make a game is the reader's question.

use std::borrow::Cow;

use super::symbols::{glyph, is_dash, is_gap, is_space, result, verdict};
use crate::chess::rules::letters::plain;
use crate::chess::rules::tags::is_name_byte;
use crate::chess::rules::{Outcome, PieceLetters, Role};

const NOVELTY: u8 = 146;
/// The glyph that asks for a diagram in print.
pub const DIAGRAM: u8 = 201;
const QUOTES: [char; 7] = ['"', '“', '”', '„', '\'', '‘', '’'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// The value still has its escapes.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    /// A FEN on a line of its own.
    Fen(&'a str),
    Comment(&'a str),
    UnclosedComment,
    /// A move number: whether it is 1, and whether just one dot follows, as for White.
    Number {
        first: bool,
        white: bool,
    },
    /// What should be a move.
    Word(&'a str),
    Nag(u8),
    Open,
    Close,
    Result(Option<Outcome>),
    /// A result in words. With no outcome, the side to move has resigned.
    Verdict(Option<Outcome>),
}

#[derive(Clone)]
pub struct Tokens<'a> {
    rest: &'a str,
    /// The text from the start of the last token.
    from_token: &'a str,
    /// How many line ends came just before the last token.
    pub line_ends: u8,
    at_start: bool,
    /// Whether the last token was a move number.
    follows_number: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, from_token: text, line_ends: 0, at_start: true, follows_number: false }
    }

    /// The text from the start of the last token.
    pub fn since_token(&self) -> &'a str {
        self.from_token
    }

    /// The text after the last token.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// Goes on to the `)` of the variation that is open. `None` if it has none.
    pub fn leave_variation(&mut self) -> Option<()> {
        let mut depth = 1;
        while depth > 0 {
            match self.next()? {
                Token::Open => depth += 1,
                Token::Close => depth -= 1,
                _ => {}
            }
        }
        Some(())
    }

    #[inline(always)]
    fn take(&mut self, len: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(len);
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a str {
        self.take(run_end(self.rest, 0, wanted))
    }

    fn take_line(&mut self) -> &'a str {
        self.take_while(|byte| byte != b'\n')
    }

    /// `None` for text that means nothing. It always takes some.
    fn token(&mut self, first: char) -> Option<Token<'a>> {
        if self.line_ends > 0
            && let Some(fen) = bare_fen(self.rest)
        {
            self.rest = fen;
            return Some(Token::Fen(self.take_line()));
        }
        let single = match first {
            'a'..='z' | 'A'..='Z' => return self.word(first),
            '0'..='9' | '½' => return self.numeral(first),
            '{' => return Some(self.comment()),
            '[' => return self.bracket(),
            ';' => return Some(Token::Comment(&self.take_line()[1..])),
            '%' if self.line_ends > 0 => {
                self.take_line();
                return None;
            }
            '$' => {
                self.take(1);
                return self.take_while(|byte| byte.is_ascii_digit()).parse().ok().map(Token::Nag);
            }
            '(' => Some(Token::Open),
            ')' => Some(Token::Close),
            '*' => Some(Token::Result(None)),
            '.' | '…' | ',' | '#' | '†' | '‡' | '}' | '"' | '“' | '”' => None,
            _ => return self.sign(first),
        };
        self.take(first.len_utf8());
        single
    }

    fn sign(&mut self, first: char) -> Option<Token<'a>> {
        if let Some((nag, rest)) = glyph(self.rest) {
            self.rest = rest;
            Some(Token::Nag(nag))
        } else if first == '+' || first == '>' && self.line_ends > 0 {
            self.take(1);
            None
        } else if is_dash(first) {
            // Two dashes are a null move; one is punctuation, and more are a rule between games.
            let dashes = self.take(self.rest.len() - self.rest.trim_start_matches(is_dash).len());
            (dashes.chars().count() == 2).then_some(Token::Word(dashes))
        } else {
            self.word(first)
        }
    }

    fn numeral(&mut self, first: char) -> Option<Token<'a>> {
        if !matches!(self.rest.as_bytes(), [b'2'..=b'9', ..] | [_, b'0'..=b'9', ..])
            && let Some((outcome, rest)) = result(self.rest)
        {
            self.rest = rest;
            return Some(Token::Result(Some(outcome)));
        }
        if !matches!(self.rest.as_bytes(), [b'1'..=b'9', ..] | [b'0', b'1'..=b'9' | b'.', ..]) {
            return self.word(first);
        }
        let first = self.take_while(|byte| byte.is_ascii_digit()) == "1";
        let white = self.take_while(|byte| byte == b'.').len() == 1;
        Some(Token::Number { first, white })
    }

    /// A move without its check sign and glyphs.
    fn word(&mut self, first: char) -> Option<Token<'a>> {
        let text = self.rest;
        self.take(first.len_utf8());
        loop {
            self.take_while(|byte| byte.is_ascii_alphanumeric());
            match word_joint(self.rest) {
                0 => break,
                len => self.take(len),
            };
        }
        match &text[..text.len() - self.rest.len()] {
            "e.p" | "ep" | "mate" => None,
            // In `2. D h5` the letter is a piece, and the square alone would pass for a pawn's move.
            word @ ("N" | "D") if self.follows_number => Some(Token::Word(word)),
            "N" | "TN" => Some(Token::Nag(NOVELTY)),
            "D" => Some(Token::Nag(DIAGRAM)),
            // Nearly every move ends in a digit, and need not be compared with the phrases.
            word if !word.as_bytes()[word.len() - 1].is_ascii_digit()
                && let Some((outcome, rest)) = verdict(text) =>
            {
                self.rest = rest;
                Some(Token::Verdict(outcome))
            }
            word => Some(Token::Word(word)),
        }
    }

    /// A comment that nobody closed ends at the next game, so that it costs only its own.
    fn comment(&mut self) -> Token<'a> {
        let mut end = 0;
        loop {
            end = run_end(self.rest, end + 1, |byte| byte != b'}' && byte != b'\n');
            let rest = &self.rest.as_bytes()[end..];
            if let [b'}', ..] = rest {
                return Token::Comment(&self.take(end + 1)[1..end]);
            } else if rest.is_empty() || rest.starts_with(b"\n[Event \"") {
                self.take(end);
                return Token::UnclosedComment;
            }
        }
    }

    fn bracket(&mut self) -> Option<Token<'a>> {
        let whole = self.rest;
        self.take(run_end(whole, 1, |byte| byte == b' ' || byte == b'\t'));
        let name = self.take_while(is_name_byte);
        self.rest = self.rest.trim_start_matches(is_gap);
        if !name.is_empty() && self.rest.starts_with('"') {
            return Some(Token::Tag { name, value: self.quoted_value() });
        }
        let inside = self.take_while(|byte| byte != b']' && byte != b'\n');
        self.rest = self.rest.strip_prefix(']').unwrap_or(self.rest);
        if inside.is_empty() || name.is_empty() && inside.starts_with('/') {
            // A forum's `[pgn]` and `[/pgn]`.
            None
        } else if name.is_empty() && inside.trim_end() == "#" {
            Some(Token::Nag(DIAGRAM))
        } else if !name.is_empty() && (self.line_ends > 0 || inside.starts_with(QUOTES)) {
            Some(Token::Tag { name, value: inside.trim_end().trim_matches(QUOTES) })
        } else {
            Some(Token::Comment(&whole[..whole.len() - self.rest.len()]))
        }
    }

    /// Ends at a quote before a `]`, which lets unescaped quotes through, or else with the line.
    fn quoted_value(&mut self) -> &'a str {
        let mut at = 0;
        loop {
            at = run_end(self.rest, at + 1, |byte| !matches!(byte, b'"' | b'\\' | b'\n'));
            match self.rest.as_bytes()[at..] {
                [b'\\', b'"' | b'\\', ..] => at += 1,
                [b'\\', ..] => {}
                [b'"', ..] => {
                    let close = run_end(self.rest, at + 1, |byte| byte == b' ' || byte == b'\t');
                    if self.rest.as_bytes().get(close) == Some(&b']') {
                        return &self.take(close + 1)[1..at];
                    }
                }
                _ => break,
            }
        }
        let line = self.take_line()[1..].trim_end().trim_end_matches(']');
        line.strip_suffix(QUOTES).unwrap_or(line)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.line_ends = std::mem::take(&mut self.at_start).into();
        loop {
            self.take_while(|byte| byte == b' ');
            self.from_token = self.rest;
            let first = match *self.rest.as_bytes().first()? {
                ascii @ ..0x80 => char::from(ascii),
                _ => self.rest.chars().next()?,
            };
            if !matches!(first, 'a'..='~' | '!'..='Z') && is_space(first) {
                self.line_ends = self.line_ends.saturating_add((first == '\n').into());
                self.take(first.len_utf8());
            } else if let Some(token) = self.token(first) {
                self.follows_number = matches!(token, Token::Number { .. });
                return Some(token);
            }
        }
    }
}

/// The index of the first byte from `start` that is not `wanted`. Most of the time spent reading is spent here.
#[inline(always)]
pub fn run_end(text: &str, start: usize, wanted: impl Fn(u8) -> bool) -> usize {
    let (bytes, mut end) = (text.as_bytes(), start);
    while end < bytes.len() && wanted(bytes[end]) {
        end += 1;
    }
    end
}

/// The length of what joins more letters to a move, as in `O-O`, `e8=Q`, `e8(Q)` and `♘f3`. 0 ends the move.
fn word_joint(text: &str) -> usize {
    let is_piece = |letter| matches!(letter, 'Q' | 'R' | 'B' | 'N' | 'K' | 'q' | 'r' | 'b' | 'n' | '♔'..='♟');
    match text.as_bytes() {
        [] | [b' ' | b'\n', ..] => return 0,
        [b'.', b'p', ..] => return 2,
        _ => {}
    }
    let mut letters = text.chars();
    let (Some(joint), next) = (letters.next(), letters.next()) else { return 0 };
    let joins = match joint {
        '(' => {
            return next
                .filter(|&next| is_promotion(next) && letters.next() == Some(')'))
                .map_or(0, |next| next.len_utf8() + 2);
        }
        '=' | '/' => next.is_some_and(|next| {
            is_piece(next)
                || is_promotion(next.to_ascii_uppercase()) && !letters.as_str().starts_with(char::is_alphanumeric)
        }),
        _ if is_dash(joint) || matches!(joint, ':' | '@') => next.is_some_and(char::is_alphanumeric),
        '…' | '†' | '‡' | '½' | '”' | '\0'..='\x7f' => false,
        _ => !is_space(joint) && glyph(text).is_none(),
    };
    if joins { joint.len_utf8() } else { 0 }
}

/// Whether some language has this capital for a piece that a pawn can become.
fn is_promotion(letter: char) -> bool {
    PieceLetters::ALL.iter().any(|letters| letters.piece(plain(letter)).is_some_and(|role| role != Role::King))
}

/// The text from the start of a FEN's board, which may have `FEN:` or a quote before it.
fn bare_fen(text: &str) -> Option<&str> {
    let labelled = text.get(..3).filter(|label| label.eq_ignore_ascii_case("fen"));
    let text = labelled.map_or(text, |_| text[3..].trim_start_matches([':', '=', ' ', '\t']));
    let board = text.strip_prefix('"').unwrap_or(text).bytes().take(80);
    let slashes = board.take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'/').filter(|&byte| byte == b'/');
    (slashes.count() >= 3).then_some(text)
}

/// A tag's value without its escapes.
pub fn unescape(value: &str) -> Cow<'_, str> {
    if run_end(value, 0, |byte| byte != b'\\') == value.len() {
        return value.into();
    }
    let mut letters = value.chars().peekable();
    let mut text = String::with_capacity(value.len());
    while let Some(letter) = letters.next() {
        text.push(letters.next_if(|next| letter == '\\' && matches!(next, '\\' | '"')).unwrap_or(letter));
    }
    text.into()
}
