//! Why a game is refused.

use serde::{Deserialize, Serialize};

use crate::chess::rules::{FenError, MoveError, Side};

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

impl Problem {
    /// Whether [`GameText::read_up_to_fault`](super::GameText::read_up_to_fault) gets round it.
    pub fn is_in_moves(&self) -> bool {
        matches!(self, Self::Move { .. } | Self::UnclosedComment | Self::BrokenVariation)
    }
}

pub(super) fn quoted(text: &str) -> String {
    text.chars().take(QUOTED_LETTERS).collect()
}
