//! The maze's settings.

use serde::{Deserialize, Serialize};

use crate::saves::preferences::Preferences;

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MazePreferences {
    /// Whether a step goes on to the next junction. Shift does the opposite.
    pub run: bool,
}

impl Preferences for MazePreferences {
    const NAME: &'static str = "maze";
}
