//! The maze's part of the settings dialog.

use yew::prelude::*;

use crate::maze::preferences::MazePreferences;
use crate::ui::fields;
use crate::ui::preferences::use_preferences;

#[component]
pub fn Settings() -> Html {
    let preferences = use_preferences::<MazePreferences>();
    fields::switch("Run to the next junction", preferences.run, preferences.setter(|maze, run| maze.run = run))
}
