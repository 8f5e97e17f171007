//! Chess's work for the worker: reading PGN and FEN, whose code the page therefore need not carry.

use serde::{Deserialize, Serialize};

use super::rules::PieceLetters;
use super::rules::pgn::{self, Found, ImportError};
use crate::base::job::Job;

/// Reads the file that is sent along with it, for a page whose piece letters are `own`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ChessJob {
    /// Gives the file's only game, or the list of its games.
    Import {
        #[serde(skip)]
        file: Vec<u8>,
        own: PieceLetters,
    },
    /// Gives one game of the list.
    Open {
        #[serde(skip)]
        file: Vec<u8>,
        number: u32,
        own: PieceLetters,
    },
    /// Gives a game that was refused, as far as it can be played.
    OpenUpToFault {
        #[serde(skip)]
        file: Vec<u8>,
        number: u32,
        own: PieceLetters,
    },
}

impl ChessJob {
    pub fn import(own: PieceLetters) -> Self {
        Self::Import { file: Vec::new(), own }
    }

    pub fn open(number: u32, own: PieceLetters) -> Self {
        Self::Open { file: Vec::new(), number, own }
    }

    pub fn open_up_to_fault(number: u32, own: PieceLetters) -> Self {
        Self::OpenUpToFault { file: Vec::new(), number, own }
    }
}

impl Job for ChessJob {
    const NAME: &'static str = "chess";
    type Answer = Result<Found, ImportError>;

    fn attach(&mut self, bytes: Vec<u8>) {
        let (Self::Import { file, .. } | Self::Open { file, .. } | Self::OpenUpToFault { file, .. }) = self;
        *file = bytes;
    }

    fn run(self, progress: &mut dyn FnMut(u8)) -> Self::Answer {
        match self {
            Self::Import { file, own } => pgn::find(&file, own, progress),
            Self::Open { file, number, own } => pgn::find_game(&file, number, own, progress).map(Found::Game),
            Self::OpenUpToFault { file, number, own } => {
                pgn::find_game_up_to_fault(&file, number, own, progress).map(|reading| Found::Game(vec![reading]))
            }
        }
    }
}
