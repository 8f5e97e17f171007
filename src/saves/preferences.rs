//! Stored preferences.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::change::Change;
use super::document;
use super::key::{self, Key};
use super::library::Library;
use super::tab::{Notice, StorageWarning};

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
    let (key, mut values) = (Key::Settings(P::NAME).text(), Vec::new());
    let stored = library.get(key.clone()).await;
    let mut preferences = document::decode_or_default(stored.as_deref()).unwrap_or_else(|why| {
        values.extend(stored.map(|text| (key::aside(&key, &text), text)));
        library.warn(StorageWarning::SetAside(why));
        P::default()
    });
    edit(&mut preferences);
    values.push((key, document::encode(&preferences)));
    library.submit(Change::of_values(values));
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
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub vibration: bool,
    /// A language's tag. Empty for the browser's own.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub language: String,
}

impl Preferences for AppPreferences {
    const NAME: &'static str = "app";
}
