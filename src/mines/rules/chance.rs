//! How likely a cell is to hold a mine.

use serde::{Deserialize, Serialize};

use super::Cell;

/// `Safe` and `Mine` are proved. A chance that merely rounds to 0 or 1 is `Uncertain`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub enum Chance {
    Safe,
    Uncertain(f64),
    Mine,
}

impl Chance {
    pub fn value(self) -> f64 {
        match self {
            Self::Safe => 0.0,
            Self::Uncertain(chance) => chance,
            Self::Mine => 1.0,
        }
    }

    /// Tenths of a percent. Only a certainty gives 0 or 1000.
    pub fn per_mille(self) -> u16 {
        match self {
            Self::Safe => 0,
            Self::Uncertain(chance) => ((chance * 1000.0 + 0.5) as u16).clamp(1, 999),
            Self::Mine => 1000,
        }
    }
}

/// Every hidden cell's exact chance of a mine.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds(pub(super) Vec<Option<Chance>>);

impl Odds {
    /// `None` for an open cell.
    pub fn get(&self, cell: Cell) -> Option<Chance> {
        *self.0.get(cell)?
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unsolved {
    /// No layout satisfies the clues and the mine total.
    Impossible,
    /// The exact answer takes more steps than the budget allows.
    TooHard,
}
