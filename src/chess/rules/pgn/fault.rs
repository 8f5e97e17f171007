//! Reading a refused game as far as it can be played. What cannot be played becomes a comment.

use std::cmp::Reverse;

use super::read::rank;
use super::reader::Reader;
use super::symbols::{is_space, result};
use super::token::Token;
use super::{GameError, GameText, Problem, Reading};
use crate::chess::rules::written::Written;
use crate::chess::rules::{GameTree, PieceLetters};

impl GameText<'_> {
    /// The likeliest reading if there is one. Failing that, the language with the longest main line, and then with the
    /// most moves. It refuses only a game whose problem is not [in its moves](Problem::is_in_moves).
    pub fn read_up_to_fault(&self, own: PieceLetters) -> Result<Reading, GameError> {
        let refuse = |problem| GameError { game: self.number, problem };
        match self.readings(own) {
            Ok(mut readings) => return Ok(readings.swap_remove(0)),
            Err(error) if !error.problem.is_in_moves() => return Err(error),
            Err(_) if self.has_too_much_text() => return Err(refuse(Problem::TooMuchText)),
            Err(_) => {}
        }
        let reader = self.reader(Vec::new()).map_err(refuse)?;
        let read = |letters| Reading::only(letters, reader.clone().read_up_to_fault(letters));
        let shortfall = |Reading { letters, tree, .. }: &Reading| {
            (Reverse((tree.ply(tree.end()), tree.move_count())), rank(*letters, own))
        };
        let others = PieceLetters::ALL.into_iter().filter(|&letters| letters != own).map(read);
        Ok(others.fold(read(own), |best, other| std::cmp::min_by_key(best, other, shortfall)))
    }
}

impl<'a> Reader<'a> {
    fn read_up_to_fault(mut self, letters: PieceLetters) -> GameTree {
        let mut number = None;
        while let Some(token) = self.tokens.next() {
            // A bad move takes its number with it.
            let from = number.take().unwrap_or(self.tokens.since_token());
            let is_read = match token {
                Token::Number { .. } => {
                    number = Some(from);
                    true
                }
                Token::Word(word) => {
                    let wish = Written::of(word).and_then(|written| written.recorded(letters));
                    self.meaning(wish).is_ok_and(|meaning| self.play(meaning).is_ok())
                }
                // Nothing shows where an unclosed variation gives way to the game, so none of it is played.
                Token::Open if !self.is_in_variation() && self.tokens.clone().leave_variation().is_none() => false,
                Token::Open => self.take(token).is_ok() || self.keep_stray_variation(),
                _ => self.take(token).is_ok(),
            };
            if !(is_read || self.is_in_variation() && self.keep_variation_as_text(from).is_ok()) {
                self.keep_rest(from, token);
                break;
            }
        }
        self.finish()
    }

    /// Makes a comment of a variation that has no move before it.
    fn keep_stray_variation(&mut self) -> bool {
        let from = self.tokens.since_token();
        let is_closed = self.tokens.leave_variation().is_some();
        self.keep_as_text(&from[..from.len() - self.tokens.rest().len()]);
        is_closed
    }

    /// Makes a comment of the game's text from a fault in its main line, leaving out the result.
    fn keep_rest(&mut self, from: &'a str, fault: Token) {
        let mut depth = usize::from(fault == Token::Open);
        while let Some(token) = self.tokens.next() {
            match token {
                Token::Open => depth += 1,
                Token::Close => depth = depth.saturating_sub(1),
                Token::Result(_) if depth == 0 => {
                    self.keep_as_text(&from[..from.len() - self.tokens.since_token().len()]);
                    while let Some(Token::Comment(text)) = self.tokens.next() {
                        self.keep_as_text(text);
                    }
                    return;
                }
                _ => {}
            }
        }
        let text = self.take_last_result(from);
        self.keep_as_text(if fault == Token::UnclosedComment { text.trim_start_matches('{') } else { text });
    }

    /// The text without a result at its end, which an unclosed comment or variation has hidden.
    fn take_last_result(&mut self, text: &'a str) -> &'a str {
        let Some((before, last)) = text.trim_end_matches(is_space).rsplit_once(is_space) else { return text };
        match result(last) {
            Some((outcome, "")) if *self.tree.result.get_or_insert(outcome) == outcome => before,
            _ if last == "*" => before,
            _ => text,
        }
    }
}
