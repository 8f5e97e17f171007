//! Playing one game's text through the rules, in every language at once.
//!
//! The languages share a reader for as long as they agree. One drops out at its first illegal move, and the reader is
//! copied only where two make different legal moves of a word.

use serde::{Deserialize, Serialize};

use super::token::{Token, Tokens, unescape};
use super::{GameText, comment};
use crate::chess::rules::written::{Wish, Written};
use crate::chess::rules::{
    FenError, GameTree, MOST_NESTING, Move, MoveError, NodeId, Notes, PieceLetters, Position, PositionError, Setup,
    Side, TreeError,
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
    /// Each different legal game with the likeliest language that gives it, the likeliest first. Never empty.
    pub(super) fn trees(
        &self,
        languages: &[PieceLetters],
        own: PieceLetters,
    ) -> Result<Vec<(PieceLetters, GameTree)>, GameError> {
        let refuse = |problem| GameError { game: self.number, problem };
        let mut languages = languages.to_vec();
        languages.sort_by_key(|&letters| rank(letters, own));
        let mut search = Search { own, waiting: vec![self.reader(languages).map_err(refuse)?], failure: None };
        let is_too_long = self.text.len() > (MOST_GAME_MEGABYTES as usize) << 20;
        let mut trees = Vec::new();
        while let Some(reader) = search.waiting.pop() {
            trees.extend(reader.read(&mut search));
            if is_too_long && (!trees.is_empty() || !search.waiting.is_empty()) {
                return Err(refuse(Problem::TooMuchText));
            }
        }
        trees.sort_by_key(|tree| rank(tree.0, own));
        match search.failure {
            Some((_, problem)) if trees.is_empty() => Err(refuse(problem)),
            _ => Ok(trees),
        }
    }

    fn reader(&self, languages: Vec<PieceLetters>) -> Result<Reader<'_>, Problem> {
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
        Ok(Reader { languages, tree, tokens, line, interrupted: Vec::new(), early: Notes::default() })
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

/// Lower is likelier.
fn rank(letters: PieceLetters, own: PieceLetters) -> (bool, bool, u8) {
    (letters != PieceLetters::English, letters != own, letters as u8)
}

/// The lowest is reported. The order of the fields is the order in which they count.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Shortfall {
    bytes_left: usize,
    is_foreign: bool,
    /// A language that has the move's letters says more about it than one that has not.
    is_unreadable: bool,
    rank: (bool, bool, u8),
}

struct Search<'a> {
    own: PieceLetters,
    /// The readers that have parted from another.
    waiting: Vec<Reader<'a>>,
    failure: Option<(Shortfall, Problem)>,
}

impl Search<'_> {
    fn fail(&mut self, letters: PieceLetters, tokens: &Tokens, is_unreadable: bool, problem: impl FnOnce() -> Problem) {
        let (bytes_left, rank) = (tokens.since_token().len(), rank(letters, self.own));
        let shortfall = Shortfall { bytes_left, is_foreign: letters != PieceLetters::English, is_unreadable, rank };
        if self.failure.as_ref().is_none_or(|(least, _)| shortfall < *least) {
            self.failure = Some((shortfall, problem()));
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Move(Move),
    /// See [`Reader::is_aside`].
    Aside,
}

#[derive(Clone)]
struct Reader<'a> {
    /// Those that have read the game alike so far, the likeliest first.
    languages: Vec<PieceLetters>,
    tree: GameTree,
    tokens: Tokens<'a>,
    line: Line<'a>,
    /// The lines to go back to as the open variations close, the innermost last.
    interrupted: Vec<Line<'a>>,
    /// What came before the first move of the variation.
    early: Notes,
}

impl<'a> Reader<'a> {
    /// `None` if the last of its languages fails, which `search` is told.
    fn read(mut self, search: &mut Search<'a>) -> Option<(PieceLetters, GameTree)> {
        let result = self.read_tokens(search);
        let letters = *self.languages.first()?;
        result.map_err(|problem| search.fail(letters, &self.tokens, false, || problem)).ok()?;
        Some((letters, self.tree))
    }

    fn read_tokens(&mut self, search: &mut Search<'a>) -> Result<(), Problem> {
        while let Some(token) = self.tokens.next() {
            let is_early = !self.line.has_moves && !self.interrupted.is_empty();
            match token {
                Token::Word(word) => match self.interpret(word, search) {
                    Some(meaning) => self.play(meaning)?,
                    None => return Ok(()),
                },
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
        if self.interrupted.is_empty() { Ok(()) } else { Err(Problem::BrokenVariation) }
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

    /// What the word is to the likeliest language that can play it.
    fn interpret(&mut self, word: &str, search: &mut Search<'a>) -> Option<Meaning> {
        let written = Written::of(word);
        if (self.languages.len() == 1 || written.ok().is_none_or(|written| written.is_neutral()))
            && let Ok(meaning) = self.meaning(written.and_then(|written| written.recorded(self.languages[0])))
        {
            return Some(meaning);
        }
        self.divide(word, written, search)
    }

    /// Drops the languages that cannot play the word, and gives each further meaning a reader of its own.
    #[cold]
    fn divide(&mut self, word: &str, written: Result<Written, MoveError>, search: &mut Search<'a>) -> Option<Meaning> {
        let mut groups: Vec<(Meaning, Vec<PieceLetters>)> = Vec::new();
        let mut last = None;
        for letters in std::mem::take(&mut self.languages) {
            let wish = written.and_then(|written| written.recorded(letters));
            let meaning = last.filter(|&(last, _)| last == wish).map_or_else(|| self.meaning(wish), |last| last.1);
            last = Some((wish, meaning));
            match meaning {
                Ok(meaning) => match groups.iter_mut().find(|group| group.0 == meaning) {
                    Some(group) => group.1.push(letters),
                    None => groups.push((meaning, vec![letters])),
                },
                Err(error) => search.fail(letters, &self.tokens, error == MoveError::Unreadable, || {
                    let position = self.tree.position(self.line.at);
                    Problem::Move { number: position.move_number(), side: position.turn(), text: quoted(word), error }
                }),
            }
        }
        let mut groups = groups.into_iter();
        let (meaning, languages) = groups.next()?;
        for (meaning, languages) in groups {
            let mut reader = Self { languages, ..self.clone() };
            match reader.play(meaning) {
                Ok(()) => search.waiting.push(reader),
                Err(problem) => search.fail(reader.languages[0], &reader.tokens, false, || problem),
            }
        }
        self.languages = languages;
        Some(meaning)
    }

    #[inline]
    fn meaning(&self, wish: Result<Wish, MoveError>) -> Result<Meaning, MoveError> {
        match wish.and_then(|wish| self.tree.position(self.line.at).grant(wish)) {
            Ok(step) => Ok(Meaning::Move(step)),
            Err(_) if self.is_aside(wish) => Ok(Meaning::Aside),
            Err(error) => Err(error),
        }
    }

    fn play(&mut self, meaning: Meaning) -> Result<(), Problem> {
        let Meaning::Move(step) = meaning else { return self.keep_variation_as_text() };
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
    fn is_aside(&self, wish: Result<Wish, MoveError>) -> bool {
        let Some(outer) = self.interrupted.last().map(|line| self.tree.position(line.at)) else { return false };
        let numbered_for_other_side = || {
            let first = Tokens::new(self.line.text).nth(1);
            matches!(first, Some(Token::Number { white, .. }) if white != (outer.turn() == Side::White))
        };
        wish == Err(MoveError::Pass)
            || !self.line.has_moves && wish.is_ok_and(|wish| outer.grant(wish).is_ok()) && !numbered_for_other_side()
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
