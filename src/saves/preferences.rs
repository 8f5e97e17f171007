//! Stored preferences.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::key::Key;
use super::library::Library;
use super::tab::Notice;

/// Give the type `#[serde(default)]`, so that a later release can add to it.
pub trait Preferences: Clone + Default + Serialize + DeserializeOwned + 'static {
    /// A game's slug, or `app`.
    const NAME: &'static str;
}

pub async fn read<P: Preferences>(library: &Library) -> P {
    library.read(Key::Settings(P::NAME)).await
}

/// Edits what is stored now, which another tab may have changed.
pub async fn update<P: Preferences>(library: &Library, edit: &dyn Fn(&mut P)) {
    let always_write = |preferences: &mut P| {
        edit(preferences);
        true
    };
    library.update(Key::Settings(P::NAME), &always_write).await;
    library.tab.notify(Notice::Changed);
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
    Contrast,
}

impl Theme {
    /// Its name in storage and in `styles/theme.css`.
    pub fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
            Self::Contrast => "contrast",
        }
    }
}

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct AppPreferences {
    pub theme: Theme,
    pub sound: bool,
}

impl Preferences for AppPreferences {
    const NAME: &'static str = "app";
}
