//! The fields of the Level dialog.

use std::ops::RangeInclusive;

use super::game::level::Level;
use super::game::recipe::Recipe;
use super::rules::{First, Grade, Mode, Size, Spec};
use crate::base::form::{OutOfRange, whole_number};

pub const SIDES: RangeInclusive<u32> = Spec::MIN_SIDE as u32..=Size::MAX_SIDE as u32;

/// The numbers are held as typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewGameForm {
    pub width: String,
    pub height: String,
    pub mines: String,
    pub mode: Mode,
    /// Only with `Mode::NoGuess`.
    pub grade: Option<Grade>,
    pub first: First,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormError {
    Width(OutOfRange),
    Height(OutOfRange),
    Mines(OutOfRange),
    /// The board is too small for the first click to open an area.
    NoRoomForOpening,
}

impl NewGameForm {
    pub fn like(Recipe { spec, grade }: Recipe) -> Self {
        let [width, height, mines] =
            [spec.size.width(), spec.size.height(), spec.mines].map(|number| number.to_string());
        Self { width, height, mines, mode: spec.mode, grade, first: spec.first }
    }

    pub fn set_no_guess(&mut self, is_on: bool) {
        (self.mode, self.grade) = (if is_on { Mode::NoGuess } else { Mode::Classic }, None);
    }

    pub fn set_grade(&mut self, grade: Option<Grade>) {
        (self.mode, self.grade) = (Mode::NoGuess, grade);
    }

    /// A named size, with the form's switches. Its seed is 0.
    pub fn named(&self, level: Level) -> Recipe {
        Recipe { spec: Spec { first: self.first, ..level.spec(self.mode, 0) }, grade: self.grade }
    }

    /// The size that was typed. Its seed is 0.
    pub fn custom(&self) -> Result<Recipe, FormError> {
        let width = whole_number(&self.width, SIDES).map_err(FormError::Width)? as usize;
        let height = whole_number(&self.height, SIDES).map_err(FormError::Height)? as usize;
        let most = Size::new(width, height).map_or(0, |size| self.first.most_mines(size));
        if most == 0 {
            return Err(FormError::NoRoomForOpening);
        }
        let mines = whole_number(&self.mines, 1..=most as u32).map_err(FormError::Mines)? as usize;
        let spec = Spec::new(width, height, mines, self.mode, Some(self.first), 0);
        Ok(Recipe { spec: spec.map_err(|_| FormError::NoRoomForOpening)?, grade: self.grade })
    }
}
