//! Chess's part of the settings.

use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::chess::game::Chess;
use crate::ui::fields;
use crate::ui::preferences::{Preferences, use_preferences};

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seating {
    #[default]
    Fixed,
    Turning,
    Facing,
}

impl Seating {
    /// Seating is for two people who share the screen, and a finished game has no mover to turn to.
    pub fn during(self, game: &Chess) -> Self {
        let is_idle = game.is_by_link() || game.is_study() || self == Self::Turning && game.is_over();
        if is_idle { Self::Fixed } else { self }
    }
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ChessPreferences {
    pub seating: Seating,
    pub show_targets: bool,
}

impl Default for ChessPreferences {
    fn default() -> Self {
        Self { seating: Seating::Fixed, show_targets: true }
    }
}

impl Preferences for ChessPreferences {
    const NAME: &'static str = "chess";
}

pub fn seating_field(seating: Seating) -> Html {
    let options =
        [("Fixed", Seating::Fixed), ("Turn to the mover", Seating::Turning), ("Face to face", Seating::Facing)];
    fields::select("Seating", &options, seating, ChessPreferences::setter(|chess, seating| chess.seating = seating))
}

#[component]
pub fn PreferenceFields() -> Html {
    let chess = use_preferences::<ChessPreferences>();
    let onchange = ChessPreferences::setter(|chess, shown| chess.show_targets = shown);
    html! { <>{ seating_field(chess.seating) }{ fields::switch("Mark legal moves", chess.show_targets, onchange) }</> }
}
