//! Forfeits, which PGN has no result for. Their signs are also those of castling, a null move and an evaluation, so they
//! count only where the `Result` tag has one.

use super::GameText;
use super::symbols::{is_dash, is_gap, is_sign, is_space};
use super::token::{Token, Tokens};
use crate::chess::rules::Outcome;
use crate::chess::rules::written::looks_like_move;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Forfeit {
    /// `None` if both sides lost.
    pub outcome: Option<Outcome>,
}

impl Forfeit {
    /// The forfeit at the start of a text, such as `+/-`, `-:+`, `--` or `0-0`, and what follows it.
    fn read(text: &str) -> Option<(Self, &str)> {
        let (is_score, is_joint) = (text.starts_with('0'), |letter| matches!(letter, '/' | ':') || is_dash(letter));
        let is_side = |letter| if is_score { letter == '0' } else { is_sign(letter) };
        let middle = text.strip_prefix(is_side)?.trim_start_matches(is_gap);
        let joined = middle.strip_prefix(is_joint).map(|black| black.trim_start_matches(is_gap));
        let black = joined.filter(|black| black.starts_with(is_side)).or((!is_score).then_some(middle))?;
        let rest = black.strip_prefix(is_side)?;
        let outcome = match (text.starts_with('+'), black.starts_with('+')) {
            (true, true) => return None,
            (true, false) => Some(Outcome::WhiteWins),
            (false, true) => Some(Outcome::BlackWins),
            (false, false) => None,
        };
        rest.chars().next().is_none_or(|next| is_space(next) || next == '{').then_some((Self { outcome }, rest))
    }

    /// For the `Termination` tag.
    pub fn words(self) -> &'static str {
        if self.outcome.is_some() { "forfeit" } else { "double forfeit" }
    }
}

impl<'a> GameText<'a> {
    pub(super) fn forfeit(&self) -> Option<Forfeit> {
        Some(Forfeit::read(self.tag("Result")?.trim())?.0)
    }

    /// The text before and after the forfeit that ends the moves. If none does, all of it is before.
    pub(super) fn around_forfeit(&self) -> (&'a str, &'a str) {
        let whole = (self.text, "");
        let Some(tagged) = self.forfeit() else { return whole };
        let (mut tokens, mut has_moves, mut is_numbered) = (Tokens::new(self.text), false, false);
        while let Some(token) = tokens.next() {
            let before = &self.text[..self.text.len() - tokens.since_token().len()];
            // The first sign of `+:-` is no token.
            let earlier = before.trim_end_matches(is_gap).strip_suffix(is_sign);
            for before in earlier.into_iter().chain([before]) {
                let text = &self.text[before.len()..];
                let is_castling = text.starts_with('0') && is_numbered && has_moves;
                if let Some((forfeit, after)) = Forfeit::read(text)
                    && forfeit == tagged
                    && !is_castling
                    && ends_moves(after)
                {
                    return (before, after);
                }
            }
            has_moves |= matches!(token, Token::Word(_));
            is_numbered = matches!(token, Token::Number { .. });
        }
        whole
    }
}

/// Whether a text has nothing but comments, and perhaps the next game's title.
fn ends_moves(text: &str) -> bool {
    let mut tokens = Tokens::new(text);
    let (mut before, mut next) = (text, tokens.next());
    while let Some(Token::Comment(_)) = next {
        (before, next) = (tokens.rest(), tokens.next());
    }
    let gap = &before[..before.len() - tokens.since_token().len()];
    next.is_none_or(|next| matches!(next, Token::Word(word) if !looks_like_move(word)) && gap.matches('\n').count() > 1)
}
