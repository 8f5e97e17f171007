//! Preferences in a component, kept up to date with the settings dialog and other tabs.

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use super::context::{use_app, use_stored};
use crate::browser::tasks;
use crate::saves::library::Library;
use crate::saves::preferences::{self, Preferences};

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
