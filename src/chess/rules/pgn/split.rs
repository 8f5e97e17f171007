//! Finding where each game of a file begins and ends, without playing its moves.

use super::symbols::{is_gap, is_sign};
use super::token::{DIAGRAM, Token, Tokens};
use crate::chess::rules::written::looks_like_move;
use crate::chess::rules::{Outcome, Tags};

/// One game of a file, found but not yet read.
#[derive(Clone, Debug)]
pub struct GameText<'a> {
    /// Counting from 1.
    pub number: u32,
    /// With their escapes. A bare FEN is here as a `FEN` tag.
    pub(super) tags: Vec<(&'a str, &'a str)>,
    pub(super) text: &'a str,
    pub(super) result: Option<Outcome>,
    /// The result that it gives in words.
    verdict: Option<Outcome>,
    /// How deep its parentheses nest.
    pub(super) depth: usize,
    /// How much of the file comes after it.
    pub(super) bytes_left: usize,
}

impl<'a> GameText<'a> {
    pub(super) fn empty(number: u32) -> Self {
        Self { number, tags: Vec::new(), text: "", result: None, verdict: None, depth: 0, bytes_left: 0 }
    }

    /// The game as its file has it, from its first tag or move.
    pub fn text(&self) -> &'a str {
        self.text.trim()
    }

    /// With its escapes.
    pub fn tag(&self, name: &str) -> Option<&'a str> {
        self.tags.iter().rfind(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1)
    }

    /// The result that ends the moves, or else the tag's, or else the one in words.
    pub(super) fn result(&self) -> Option<Outcome> {
        let tagged = || Some(super::symbols::result(self.tag("Result")?.trim())?.0);
        self.result.or_else(tagged).or_else(|| self.forfeit()?.outcome).or(self.verdict)
    }

    /// The result if the side to move after this many plies resigns.
    fn resignation(&self, plies: usize) -> Outcome {
        let black_starts = self.tag("FEN").and_then(|fen| fen.split([' ', '_']).nth(1)) == Some("b");
        if black_starts == plies.is_multiple_of(2) { Outcome::WhiteWins } else { Outcome::BlackWins }
    }
}

/// The games in a text. Titles, greetings and other prose between them are passed over.
pub fn games(text: &str) -> impl Iterator<Item = GameText<'_>> {
    let mut tokens = Tokens::new(text);
    (1..).map_while(move |number| {
        tokens = skip_prose(tokens.clone())?;
        Some(take_game(&mut tokens, number))
    })
}

/// The tokens from the first that can begin a game.
fn skip_prose(mut tokens: Tokens<'_>) -> Option<Tokens<'_>> {
    // Comments are the game's own only if its moves follow them.
    let mut comments = None;
    loop {
        let before = tokens.clone();
        let token = tokens.next()?;
        let starts_line = tokens.line_ends > 0 || comments.is_some();
        let move_follows = || {
            // Some people number their moves `1)`.
            let next = tokens.clone().take(2).find(|&next| next != Token::Close);
            matches!(next, Some(Token::Word(word)) if looks_like_move(word))
        };
        let starts_moves = match token {
            Token::Tag { .. } | Token::Fen(_) => return Some(before),
            Token::Comment(_) => {
                comments = comments.or(Some(before));
                continue;
            }
            Token::Nag(DIAGRAM) => continue,
            Token::Number { first: true, white: true } => starts_line || move_follows(),
            Token::Number { .. } => starts_line && move_follows(),
            Token::Word(word) => starts_line && looks_like_move(word),
            _ => false,
        };
        if starts_moves {
            return comments.or(Some(before));
        }
        comments = None;
    }
}

fn take_game<'a>(tokens: &mut Tokens<'a>, number: u32) -> GameText<'a> {
    let whole = tokens.rest();
    let mut game = GameText::empty(number);
    let (mut depth, mut moves, mut plies, mut over) = (0, 0, 0, false);
    loop {
        let before = tokens.clone();
        let Some(token) = tokens.next() else { break };
        let after_blank_line = tokens.line_ends > 1;
        let is_next_game = match token {
            Token::Comment(_) => over && after_blank_line,
            _ if over => true,
            Token::Tag { name, .. } => moves > 0 || (after_blank_line || name == "Event") && game.tag(name).is_some(),
            Token::Fen(_) => moves > 0 || game.tag("FEN").is_some(),
            Token::Number { first: true, white: true } => depth == 0 && moves > 1 && tokens.line_ends > 0,
            _ => false,
        };
        if is_next_game {
            *tokens = before;
            break;
        }
        match token {
            // The extra room is for `Result`, `FEN` and the like, which `Tags` does not store.
            Token::Tag { name, value } if game.tags.len() < Tags::MOST + 8 => game.tags.push((name, value)),
            Token::Fen(fen) => game.tags.push(("FEN", fen)),
            Token::Word(_) | Token::UnclosedComment => {
                moves += 1;
                plies += usize::from(depth == 0);
            }
            Token::Verdict(outcome) if depth == 0 => game.verdict = outcome.or(Some(game.resignation(plies))),
            Token::Open => {
                depth += 1;
                game.depth = game.depth.max(depth);
            }
            Token::Close => depth = depth.saturating_sub(1),
            Token::Result(result) if depth == 0 => (game.result, over) = (result, true),
            _ => {}
        }
    }
    // A check sign, or the last sign of a forfeit, is no token but belongs to this game.
    game.bytes_left = tokens.rest().trim_start_matches(|letter| !over && (is_sign(letter) || is_gap(letter))).len();
    game.text = &whole[..whole.len() - game.bytes_left];
    game
}
