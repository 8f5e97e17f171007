//! Why a collection's job did nothing.

use serde::{Deserialize, Serialize};

use crate::chess::rules::FenError;
use crate::chess::rules::pgn::ImportError;
use crate::saves::collections::Fault;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Fault(Fault),
    File(ImportError),
    /// The position to search for.
    Position(FenError),
    DamagedLink,
    /// More than `link::MOST_LETTERS`.
    TooLargeForLink,
    /// There is no game that way that can be opened.
    NoOtherGame,
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}
