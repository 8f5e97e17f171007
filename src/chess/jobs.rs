//! Chess's work for the worker: reading PGN and FEN, whose code the page therefore need not carry.

use serde::{Deserialize, Serialize};

use super::rules::pgn::{self, ImportError, Imported};
use crate::base::job::Job;

/// Reads the file that is sent along with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ChessJob {
    /// Gives the file's only game, or the list of its games.
    Import {
        #[serde(skip)]
        file: Vec<u8>,
    },
    /// Gives one game of the list.
    Open {
        #[serde(skip)]
        file: Vec<u8>,
        number: u32,
    },
}

impl ChessJob {
    pub fn import() -> Self {
        Self::Import { file: Vec::new() }
    }

    pub fn open(number: u32) -> Self {
        Self::Open { file: Vec::new(), number }
    }
}

impl Job for ChessJob {
    const NAME: &'static str = "chess";
    type Answer = Result<Imported, ImportError>;

    fn attach(&mut self, bytes: Vec<u8>) {
        let (Self::Import { file } | Self::Open { file, .. }) = self;
        *file = bytes;
    }

    fn run(self, progress: &mut dyn FnMut(u8)) -> Self::Answer {
        match self {
            Self::Import { file } => pgn::import(&file, progress),
            Self::Open { file, number } => pgn::import_game(&file, number, progress).map(Imported::Game),
        }
    }
}
