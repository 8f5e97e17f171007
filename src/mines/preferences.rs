//! Minesweeper's settings.

use serde::{Deserialize, Serialize};

use super::game::controls::Controls;
use super::game::level::Level;
use super::game::recipe::Recipe;
use super::game::setup::Source;
use super::game::{Minesweeper, params};
use super::rules::Mode;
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

    pub fn remember(&mut self, recipe: Recipe) {
        self.level = params::of_recipe(recipe.seeded(0));
    }

    /// What `New` starts after this game: its level again. After the daily puzzle, a position or a set board of no
    /// named level, it is the one that the player last chose.
    pub fn recipe_after(&self, game: &Minesweeper) -> Recipe {
        let remembered = || params::read(&Params::parse(&self.level), 0).ok()??.recipe();
        let chosen = remembered().unwrap_or_else(|| Level::CLASSIC.spec(Mode::Classic, 0).into());
        match &game.setup.source {
            Source::Seeded(recipe) if !game.is_daily => *recipe,
            Source::Exact(layout) => Level::of_shape(layout.size(), layout.mine_count())
                .map_or(chosen, |level| Recipe { spec: level.spec(chosen.spec.mode, 0), ..chosen }),
            Source::Seeded(_) | Source::Clues(_) => chosen,
        }
    }
}
