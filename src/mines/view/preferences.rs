//! The player's Minesweeper preferences.

use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::base::link::Params;
use crate::mines::level::Level;
use crate::mines::link;
use crate::mines::rules::{Mode, Spec};
use crate::mines::setup::Setup;
use crate::ui::fields::switch;
use crate::ui::preferences::{Preferences, use_preferences};

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MinesPreferences {
    pub click_chords: bool,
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
    pub fn remember(spec: Spec) {
        Self::update(|preferences| preferences.level = link::write(&Spec { seed: 0, ..spec }.into()).encode());
    }

    /// What `New` starts after this set-up: the same again, or after a daily or a set board, the player's own level.
    pub fn spec_after(setup: &Setup) -> Spec {
        let remembered = || link::read(&Params::parse(&Self::load().level), 0).ok()??.spec().copied();
        setup.own_spec().copied().or_else(remembered).unwrap_or_else(|| Level::CLASSIC.spec(Mode::Classic, 0))
    }
}

#[component]
pub fn PreferenceFields() -> Html {
    let MinesPreferences { click_chords, vibrate, .. } = use_preferences();
    let set_chords = MinesPreferences::setter(|preferences, on| preferences.click_chords = on);
    let set_vibrate = MinesPreferences::setter(|preferences, on| preferences.vibrate = on);
    html! {
        <>
            { switch("A click on a number opens its neighbours", click_chords, set_chords) }
            { switch("Vibrate on a long press", vibrate, set_vibrate) }
        </>
    }
}
