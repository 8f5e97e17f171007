//! Playing one game's text through the rules.

use serde::{Deserialize, Serialize};

use super::token::{Token, Tokens, unescape};
use super::{GameText, comment};
use crate::chess::rules::{
    FenError, GameTree, MOST_NESTING, MoveError, NodeId, Notes, Position, PositionError, Setup, Side, TreeError,
};

/// The most text in one game. A browser could not save more.
pub const MOST_GAME_MEGABYTES: u32 = 4;
/// How much of a user's text an error quotes.
const QUOTED_LETTERS: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameError {
    /// The game's number in its file, from 1.
    pub game: u32,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Problem {
    /// `side`'s move `number`, written as `text`, cannot be played.
    Move {
        number: u32,
        side: Side,
        text: String,
        error: MoveError,
    },
    /// The name of a variant other than Chess960.
    Variant(String),
    Fen(FenError),
    /// More than `MOST_PLIES` moves.
    TooLong,
    /// Variations more than `MOST_NESTING` deep.
    TooDeep,
    /// More than [`MOST_GAME_MEGABYTES`].
    TooMuchText,
    UnclosedComment,
    /// A `(` has no `)`, or no move before it.
    BrokenVariation,
}

impl GameText<'_> {
    pub fn read(&self) -> Result<GameTree, GameError> {
        self.tree().map_err(|problem| GameError { game: self.number, problem })
    }

    fn tree(&self) -> Result<GameTree, Problem> {
        let mut tree = GameTree::new(self.start()?);
        if self.depth > MOST_NESTING.into() {
            return Err(Problem::TooDeep);
        }
        tree.result = self.result();
        for (name, value) in &self.tags {
            tree.tags_mut().set(name, &unescape(value));
        }
        let line = Line { at: NodeId::ROOT, has_moves: false, text: self.text };
        let tokens = Tokens::new(self.text);
        let tree = Reader { tree, tokens, line, interrupted: Vec::new(), early: Notes::default() }.read()?;
        if self.text.len() > (MOST_GAME_MEGABYTES as usize) << 20 { Err(Problem::TooMuchText) } else { Ok(tree) }
    }

    fn start(&self) -> Result<Position, Problem> {
        let variant = self.tag("Variant").unwrap_or_default();
        let name: String = variant.chars().filter(|letter| letter.is_alphanumeric()).collect();
        let chess960 = match name.to_ascii_lowercase().as_str() {
            "" | "standard" | "chess" | "normal" | "classical" | "fromposition" | "standardchess" => false,
            "chess960" | "960" | "fischerandom" | "fischerrandom" | "fischerrandomchess" | "frc" | "wildfr"
            | "freestyle" | "freestylechess" => true,
            _ => return Err(Problem::Variant(quoted(variant))),
        };
        let Some(fen) = self.tag("FEN").filter(|fen| !matches!(fen.trim(), "" | "?")) else {
            return Ok(if chess960 { Position::start().as_chess960() } else { Position::start() });
        };
        let mut setup = Setup { chess960, ..Setup::from_fen(fen).map_err(Problem::Fen)? };
        // Many programs write `KQkq` in every FEN tag. In a bare FEN, the mistake is worth reporting.
        let careless = matches!(setup.validate(), Err(PositionError::Castling(_))) && self.text.contains('[');
        if !chess960 && (careless || !name.is_empty()) {
            setup.castling = setup.classical_castling();
        }
        setup.validate().map_err(|error| Problem::Fen(FenError::Illegal(error)))
    }
}

fn quoted(text: &str) -> String {
    text.chars().take(QUOTED_LETTERS).collect()
}

#[derive(Clone, Copy)]
struct Line<'a> {
    /// The node from which the next move is played.
    at: NodeId,
    has_moves: bool,
    /// The game's text from where the line begins.
    text: &'a str,
}

struct Reader<'a> {
    tree: GameTree,
    tokens: Tokens<'a>,
    line: Line<'a>,
    /// The lines to go back to as the open variations close, the innermost last.
    interrupted: Vec<Line<'a>>,
    /// What came before the first move of the variation.
    early: Notes,
}

impl<'a> Reader<'a> {
    fn read(mut self) -> Result<GameTree, Problem> {
        while let Some(token) = self.tokens.next() {
            let is_early = !self.line.has_moves && !self.interrupted.is_empty();
            match token {
                Token::Word(word) => self.play(word)?,
                Token::Comment(text) if is_early => comment::append(&mut self.early.preface, text),
                Token::Comment(text) => comment::add(&mut self.tree, self.line.at, text),
                Token::Nag(nag) if is_early => self.early.add_nag(nag),
                Token::Nag(nag) if self.line.has_moves => self.tree.notes_mut(self.line.at).add_nag(nag),
                Token::Open => self.open()?,
                Token::Close => self.close(),
                Token::UnclosedComment => return Err(Problem::UnclosedComment),
                _ => {}
            }
        }
        if self.interrupted.is_empty() { Ok(self.tree) } else { Err(Problem::BrokenVariation) }
    }

    fn open(&mut self) -> Result<(), Problem> {
        let at = self.tree.parent(self.line.at).filter(|_| self.line.has_moves).ok_or(Problem::BrokenVariation)?;
        self.interrupted.push(self.line);
        self.line = Line { at, has_moves: false, text: self.tokens.since_token() };
        Ok(())
    }

    fn close(&mut self) {
        self.line = self.interrupted.pop().unwrap_or(self.line);
        comment::add(&mut self.tree, self.line.at, &std::mem::take(&mut self.early).preface);
    }

    fn play(&mut self, word: &str) -> Result<(), Problem> {
        let position = self.tree.position(self.line.at);
        let step = match position.read_recorded_move(word) {
            Ok(step) => step,
            Err(error) if self.is_aside(word, error) => return self.keep_variation_as_text(),
            Err(error) => {
                let (number, side) = (position.move_number(), position.turn());
                return Err(Problem::Move { number, side, text: quoted(word), error });
            }
        };
        self.line.at = self.tree.append(self.line.at, step).map_err(|error| match error {
            TreeError::TooDeep => Problem::TooDeep,
            _ => Problem::TooLong,
        })?;
        self.line.has_moves = true;
        if !self.early.is_empty() {
            *self.tree.notes_mut(self.line.at) = std::mem::take(&mut self.early);
        }
        Ok(())
    }

    /// Annotators show a threat with a null move, and put in parentheses how play would go on. Neither is a mistake,
    /// but neither fits in a tree of legal alternatives.
    fn is_aside(&self, word: &str, error: MoveError) -> bool {
        let Some(outer) = self.interrupted.last().map(|line| self.tree.position(line.at)) else { return false };
        let numbered_for_other_side = || {
            let first = Tokens::new(self.line.text).nth(1);
            matches!(first, Some(Token::Number { white, .. }) if white != (outer.turn() == Side::White))
        };
        error == MoveError::Pass
            || !self.line.has_moves && !numbered_for_other_side() && outer.read_recorded_move(word).is_ok()
    }

    fn keep_variation_as_text(&mut self) -> Result<(), Problem> {
        let from = if self.line.has_moves { self.tokens.since_token() } else { &self.line.text[1..] };
        let mut depth = 1;
        while depth > 0 {
            match self.tokens.next().ok_or(Problem::BrokenVariation)? {
                Token::Open => depth += 1,
                Token::Close => depth -= 1,
                _ => {}
            }
        }
        let text = &from[..from.len() - self.tokens.since_token().len()];
        let variation = self.line;
        self.early = Notes::default();
        self.close();
        comment::add(&mut self.tree, if variation.has_moves { variation.at } else { self.line.at }, text);
        Ok(())
    }
}
