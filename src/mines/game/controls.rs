//! Which click a press makes.

use super::field::Tile;
use super::history::Click;
use super::mouse::Press;

/// The player's preferences that bear on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Controls {
    pub click_chords: bool,
    pub question_marks: bool,
}

impl Controls {
    pub fn click(self, press: Press, tile: Tile, is_flag_mode: bool) -> Click {
        let mark = if self.question_marks && tile == Tile::Flag { Click::Question } else { Click::Flag };
        match (press, matches!(tile, Tile::Open(_))) {
            (Press::Chord, _) | (Press::Hold, true) => Click::Chord,
            (Press::Flag | Press::Hold, _) => mark,
            (Press::Main, true) if self.click_chords => Click::Chord,
            (Press::Main, false) if is_flag_mode => mark,
            (Press::Main, _) => Click::Open,
        }
    }
}
