//! Minesweeper's settings.

use serde::{Deserialize, Serialize};

use super::game::controls::Controls;
use super::game::level::Level;
use super::game::setup::Source;
use super::game::{Minesweeper, params};
use super::rules::{Mode, Spec};
use crate::base::link::Params;
use crate::saves::preferences::Preferences;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MinesPreferences {
    /// Whether a plain click on a number opens its neighbours.
    pub click_chords: bool,
    /// Whether flagging a flag turns it into a question mark.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub question_marks: bool,
    /// Whether a long press vibrates.
    pub vibrate: bool,
    /// The board last chosen, as the parameters of a link.
    level: String,
}

impl Default for MinesPreferences {
    fn default() -> Self {
        Self { click_chords: true, question_marks: false, vibrate: true, level: String::new() }
    }
}

impl Preferences for MinesPreferences {
    const NAME: &'static str = "mines";
}

impl MinesPreferences {
    pub fn controls(&self) -> Controls {
        Controls { click_chords: self.click_chords, question_marks: self.question_marks }
    }

    pub fn remember(&mut self, spec: Spec) {
        self.level = params::of_spec(Spec { seed: 0, ..spec });
    }

    /// What `New` starts after this game: its level again. After the daily puzzle, a position or a set board of no
    /// named level, it is the one that the player last chose.
    pub fn spec_after(&self, game: &Minesweeper) -> Spec {
        let remembered = || params::read(&Params::parse(&self.level), 0).ok()??.spec().copied();
        let chosen = remembered().unwrap_or_else(|| Level::CLASSIC.spec(Mode::Classic, 0));
        match &game.setup.source {
            Source::Seeded(spec) if !game.is_daily => *spec,
            Source::Exact(layout) => {
                Level::of_shape(layout.size(), layout.mine_count()).map_or(chosen, |level| level.spec(chosen.mode, 0))
            }
            Source::Seeded(_) | Source::Clues(_) => chosen,
        }
    }
}
