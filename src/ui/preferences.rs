//! Stored preferences, shared between the settings dialog, the games and other tabs.

use std::ops::Deref;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::browser::events::{broadcast, use_window_events};
use crate::browser::sound::{self, Tone};
use crate::browser::storage::{self, Local};
use crate::saves::document;
use crate::saves::key::Key;

/// Give the type `#[serde(default)]`, so that a later release can add to it.
pub trait Preferences: Clone + Default + PartialEq + Serialize + DeserializeOwned + 'static {
    /// A game's slug, or `app`.
    const NAME: &'static str;

    fn load() -> Self {
        document::read(&Local, Key::Settings(Self::NAME)).unwrap_or_default()
    }

    /// Edits what is stored now, which another tab may have changed.
    fn update(edit: impl FnOnce(&mut Self)) {
        let mut preferences = Self::load();
        edit(&mut preferences);
        document::write(&Local, Key::Settings(Self::NAME), &preferences);
        broadcast(storage::CHANGED);
    }

    /// A callback for a form field.
    fn setter<T: 'static>(edit: fn(&mut Self, T)) -> Callback<T> {
        Callback::from(move |value| Self::update(|preferences| edit(preferences, value)))
    }
}

#[hook]
pub fn use_preferences<P: Preferences>() -> P {
    let preferences = use_state_eq(P::load);
    let setter = preferences.setter();
    use_window_events(storage::CHANGES, Rc::new(move |_| setter.set(P::load())));
    preferences.deref().clone()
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
        ["system", "light", "dark", "contrast"][self as usize]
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

/// Plays the tones if the player has turned sound on.
pub fn chime(tones: &[Tone]) {
    if AppPreferences::load().sound {
        sound::play(tones);
    }
}
