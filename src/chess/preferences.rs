//! Chess's settings.

use serde::{Deserialize, Serialize};

use super::game::Chess;
use super::rules::{PieceLetters, Side, figurines};
use crate::saves::preferences::Preferences;

/// How two players share the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seating {
    #[default]
    Fixed,
    /// The board turns to the side that is to move.
    Turning,
    /// The far side's pieces are upside down.
    Facing,
}

impl Seating {
    /// The seating that holds in this game. A game by link or a study has one player, and a finished game no mover.
    #[must_use]
    pub fn during(self, game: &Chess) -> Self {
        let is_idle = game.is_by_link() || game.is_study || self == Self::Turning && game.is_over();
        if is_idle { Self::Fixed } else { self }
    }

    /// The side at the bottom of the screen.
    pub fn bottom(self, game: &Chess) -> Side {
        match self.during(game) {
            Self::Turning => game.latest().turn(),
            Self::Fixed | Self::Facing => game.bottom,
        }
    }
}

/// How the move list and the scoresheet write the pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Notation {
    /// In the letters of the page's language.
    #[default]
    Local,
    English,
    Figurines,
}

impl Notation {
    /// `san` has English letters.
    pub fn spell(self, san: &str, local: PieceLetters) -> String {
        match self {
            Self::Local => local.spell(san),
            Self::English => san.to_owned(),
            Self::Figurines => figurines(san),
        }
    }
}

/// The colours of the squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colours {
    #[default]
    Wood,
    Green,
    Blue,
    Grey,
}

impl Colours {
    pub const ALL: [Self; 4] = [Self::Wood, Self::Green, Self::Blue, Self::Grey];

    /// The light squares' and the dark ones', as CSS.
    pub fn squares(self) -> [&'static str; 2] {
        match self {
            Self::Wood => ["#eedcbc", "#b08a63"],
            Self::Green => ["#eeeed6", "#7fa363"],
            Self::Blue => ["#dfe8f0", "#7f9fbe"],
            Self::Grey => ["#e4e4e2", "#9a9c9e"],
        }
    }
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ChessPreferences {
    pub seating: Seating,
    /// Whether the selected piece's legal moves are marked.
    pub show_targets: bool,
    pub notation: Notation,
    pub colours: Colours,
}

impl Default for ChessPreferences {
    fn default() -> Self {
        Self { seating: Seating::Fixed, show_targets: true, notation: Notation::Local, colours: Colours::Wood }
    }
}

impl Preferences for ChessPreferences {
    const NAME: &'static str = "chess";
}
