//! Who won.

use serde::{Deserialize, Serialize};

use super::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    WhiteWins,
    BlackWins,
    Draw,
}

impl Outcome {
    pub fn win_for(side: Side) -> Self {
        if side == Side::White { Self::WhiteWins } else { Self::BlackWins }
    }

    pub fn winner(self) -> Option<Side> {
        match self {
            Self::WhiteWins => Some(Side::White),
            Self::BlackWins => Some(Side::Black),
            Self::Draw => None,
        }
    }

    /// A result as PGN writes it.
    pub fn score(result: Option<Self>) -> &'static str {
        match result {
            Some(Self::WhiteWins) => "1-0",
            Some(Self::BlackWins) => "0-1",
            Some(Self::Draw) => "1/2-1/2",
            None => "*",
        }
    }
}
