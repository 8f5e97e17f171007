//! Preferences in a component, kept up to date with the settings dialog and other tabs.

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use super::context::{use_app, use_stored};
use crate::browser::sound::{self, Tone};
use crate::browser::tasks;
use crate::saves::library::Library;
use crate::saves::preferences::{self, AppPreferences, Preferences};

#[derive(Clone)]
pub struct PreferencesHandle<P> {
    current: Rc<P>,
    library: Rc<Library>,
}

impl<P> Deref for PreferencesHandle<P> {
    type Target = P;

    fn deref(&self) -> &P {
        &self.current
    }
}

impl<P: Preferences> PreferencesHandle<P> {
    /// A callback that stores a change.
    pub fn setter<T: Copy + 'static>(&self, edit: fn(&mut P, T)) -> Callback<T> {
        let library = Rc::clone(&self.library);
        Callback::from(move |value| store(Rc::clone(&library), Box::new(move |preferences| edit(preferences, value))))
    }
}

fn store<P: Preferences>(library: Rc<Library>, edit: Box<dyn Fn(&mut P)>) {
    tasks::start(Box::pin(async move { preferences::update(&library, &edit).await }));
}

#[hook]
pub fn use_preferences<P: Preferences>() -> PreferencesHandle<P> {
    let stored = use_stored(P::NAME, |library| async move { preferences::read::<P>(&library).await });
    PreferencesHandle { current: stored.unwrap_or_default(), library: use_app().library }
}

/// Plays `tones` once for each event, if the player has turned sound on.
#[hook]
pub fn use_sound(generation: u32, event_count: u32, tones: Option<&'static [Tone]>) {
    let is_on = use_preferences::<AppPreferences>().sound;
    use_effect_with((generation, event_count), move |_| {
        if let Some(tones) = tones.filter(|_| is_on) {
            sound::play(tones);
        }
    });
}
