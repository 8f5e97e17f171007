//! Playing one game's text through the rules, in every language at once.
//!
//! The languages share a reader for as long as they agree. One drops out at its first illegal move, and the reader is
//! copied only where two make different legal moves of a word.

use super::error::quoted;
use super::reader::{Meaning, Reader};
use super::token::{Token, Tokens};
use super::{GameError, GameText, MOST_GAME_MEGABYTES, Problem};
use crate::chess::rules::written::Written;
use crate::chess::rules::{GameTree, MoveError, PieceLetters};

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
        let mut trees = Vec::new();
        while let Some(reader) = search.waiting.pop() {
            trees.extend(reader.read(&mut search));
            if self.has_too_much_text() && (!trees.is_empty() || !search.waiting.is_empty()) {
                return Err(refuse(Problem::TooMuchText));
            }
        }
        trees.sort_by_key(|tree| rank(tree.0, own));
        match search.failure {
            Some((_, problem)) if trees.is_empty() => Err(refuse(problem)),
            _ => Ok(trees),
        }
    }

    pub(super) fn has_too_much_text(&self) -> bool {
        self.text.len() > (MOST_GAME_MEGABYTES as usize) << 20
    }
}

/// Lower is likelier.
pub(super) fn rank(letters: PieceLetters, own: PieceLetters) -> (bool, bool, u8) {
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

impl<'a> Reader<'a> {
    /// `None` if the last of its languages fails, which `search` is told.
    fn read(mut self, search: &mut Search<'a>) -> Option<(PieceLetters, GameTree)> {
        let result = self.read_tokens(search);
        let letters = *self.languages.first()?;
        result.map_err(|problem| search.fail(letters, &self.tokens, false, || problem)).ok()?;
        Some((letters, self.finish()))
    }

    fn read_tokens(&mut self, search: &mut Search<'a>) -> Result<(), Problem> {
        while let Some(token) = self.tokens.next() {
            match token {
                Token::Word(word) => match self.interpret(word, search) {
                    Some(meaning) => self.play(meaning)?,
                    None => return Ok(()),
                },
                _ => self.take(token)?,
            }
        }
        if self.is_in_variation() { Err(Problem::BrokenVariation) } else { Ok(()) }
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
                    let position = self.position();
                    Problem::Move { number: position.move_number(), side: position.turn(), text: quoted(word), error }
                }),
            }
        }
        let mut groups = groups.into_iter();
        let (meaning, languages) = groups.next()?;
        for (meaning, languages) in groups {
            let mut reader = self.clone();
            reader.languages = languages;
            match reader.play(meaning) {
                Ok(()) => search.waiting.push(reader),
                Err(problem) => search.fail(reader.languages[0], &reader.tokens, false, || problem),
            }
        }
        self.languages = languages;
        Some(meaning)
    }
}
