//! Minesweeper's settings.

use serde::{Deserialize, Serialize};

use super::game::level::Level;
use super::game::params;
use super::game::setup::Setup;
use super::rules::{Mode, Spec};
use crate::base::link::Params;
use crate::saves::preferences::Preferences;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MinesPreferences {
    /// Whether a plain click on a number opens its neighbours.
    pub click_chords: bool,
    /// Whether a long press vibrates.
    pub vibrate: bool,
    /// The board last chosen, as the parameters of a link.
    level: String,
}

impl Default for MinesPreferences {
    fn default() -> Self {
        Self { click_chords: true, vibrate: true, level: String::new() }
    }
}

impl Preferences for MinesPreferences {
    const NAME: &'static str = "mines";
}

impl MinesPreferences {
    pub fn remember(&mut self, spec: Spec) {
        self.level = params::write(&Spec { seed: 0, ..spec }.into()).encode();
    }

    /// What `New` starts after this set-up: the same again, or after a daily or a set board, the player's own level.
    pub fn spec_after(&self, setup: &Setup) -> Spec {
        let remembered = || params::read(&Params::parse(&self.level), 0).ok()??.spec().copied();
        setup.own_spec().copied().or_else(remembered).unwrap_or_else(|| Level::CLASSIC.spec(Mode::Classic, 0))
    }
}
