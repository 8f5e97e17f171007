//! The fields of the Level dialog.

use std::ops::RangeInclusive;

use super::game::level::Level;
use super::rules::{First, Mode, Size, Spec};
use crate::base::form::{OutOfRange, whole_number};

pub const SIDES: RangeInclusive<u32> = Spec::MIN_SIDE as u32..=Size::MAX_SIDE as u32;

/// The numbers are held as typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewGameForm {
    pub width: String,
    pub height: String,
    pub mines: String,
    pub mode: Mode,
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
    pub fn like(spec: &Spec) -> Self {
        let [width, height, mines] =
            [spec.size.width(), spec.size.height(), spec.mines].map(|number| number.to_string());
        Self { width, height, mines, mode: spec.mode, first: spec.first }
    }

    /// A named size, with the form's switches. Its seed is 0.
    pub fn named(&self, level: Level) -> Spec {
        Spec { first: self.first, ..level.spec(self.mode, 0) }
    }

    /// The size that was typed. Its seed is 0.
    pub fn custom(&self) -> Result<Spec, FormError> {
        let width = whole_number(&self.width, SIDES).map_err(FormError::Width)? as usize;
        let height = whole_number(&self.height, SIDES).map_err(FormError::Height)? as usize;
        let most = Size::new(width, height).map_or(0, |size| self.first.most_mines(size));
        if most == 0 {
            return Err(FormError::NoRoomForOpening);
        }
        let mines = whole_number(&self.mines, 1..=most as u32).map_err(FormError::Mines)? as usize;
        Spec::new(width, height, mines, self.mode, Some(self.first), 0).map_err(|_| FormError::NoRoomForOpening)
    }
}
