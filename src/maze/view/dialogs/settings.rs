//! The maze's part of the settings dialog.

use yew::prelude::*;

use crate::i18n::t;
use crate::maze::preferences::MazePreferences;
use crate::ui::fields;
use crate::ui::preferences::use_preferences;

#[component]
pub fn Settings() -> Html {
    let preferences = use_preferences::<MazePreferences>();
    fields::switch(t!(maze_setting_run), preferences.run, preferences.setter(|maze, run| maze.run = run))
}
