//! What a board is generated from.

use serde::{Deserialize, Serialize};

use super::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Classic,
    NoGuess,
}

/// What the first click is promised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum First {
    Opening,
    Safe,
}

impl First {
    pub fn most_mines(self, size: Size) -> usize {
        size.cells().saturating_sub(if self == Self::Opening { 9 } else { 1 })
    }
}

/// With the first click, this fixes the layout. One that was read from storage must pass `check`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spec {
    pub size: Size,
    pub mines: usize,
    pub mode: Mode,
    pub first: First,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpecError {
    /// Not from `Spec::MIN_SIDE` to `Size::MAX_SIDE`.
    Width,
    Height,
    /// Not from 1 to `most`, which is 0 on a board too small for an opening.
    Mines {
        most: usize,
    },
}

impl Spec {
    pub const MIN_SIDE: usize = 2;

    /// Without `first`, the first click opens an area if the mines leave room for one.
    pub fn new(
        width: usize,
        height: usize,
        mines: usize,
        mode: Mode,
        first: Option<First>,
        seed: u64,
    ) -> Result<Self, SpecError> {
        let wrong_side = if (1..=Size::MAX_SIDE).contains(&width) { SpecError::Height } else { SpecError::Width };
        let size = Size::new(width, height).ok_or(wrong_side)?;
        let fitting = if mines <= First::Opening.most_mines(size) { First::Opening } else { First::Safe };
        Self { size, mines, mode, first: first.unwrap_or(fitting), seed }.check()
    }

    pub fn check(self) -> Result<Self, SpecError> {
        let most = self.first.most_mines(self.size);
        if self.size.width() < Self::MIN_SIDE {
            Err(SpecError::Width)
        } else if self.size.height() < Self::MIN_SIDE {
            Err(SpecError::Height)
        } else if !(1..=most).contains(&self.mines) {
            Err(SpecError::Mines { most })
        } else {
            Ok(self)
        }
    }
}
