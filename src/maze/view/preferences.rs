//! The maze's part of the settings dialog.

use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::ui::fields;
use crate::ui::preferences::{Preferences, use_preferences};

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MazePreferences {
    pub run: bool,
}

impl Preferences for MazePreferences {
    const NAME: &'static str = "maze";
}

#[component]
pub fn PreferenceFields() -> Html {
    let run = use_preferences::<MazePreferences>().run;
    fields::switch("Run to the next junction", run, MazePreferences::setter(|maze, run| maze.run = run))
}
