//! Which of a game's dialogs is open. Their code is downloaded when the first is asked for.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::callback::Sending;
use super::context::use_app;
use super::lazy::{Lazy, LazyView, Request, use_lazy};
use super::session::Session;
use super::words::file_too_large;
use crate::base::game::Game;
use crate::browser::events::use_window_events;
use crate::browser::files::{Dropped, Upload};

/// The props of the component that draws a game's dialogs. `D` names them.
#[derive(Properties)]
pub struct DialogsProps<G: Game, D: 'static> {
    pub session: Session<G>,
    pub shown: Option<D>,
    /// A file that was dropped on the page, for the Import dialog to read.
    pub dropped: Option<Dropped>,
    pub onclose: Callback<()>,
}

/// The dialogs render whenever their page does.
impl<G: Game, D> PartialEq for DialogsProps<G, D> {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

pub struct GameDialogs<G: Game, D: 'static> {
    pub view: fn(DialogsProps<G, D>) -> LazyView,
    /// The dialog that a dropped file opens.
    pub import: D,
    /// A larger file is refused unread.
    pub megabytes: u32,
}

/// The dialog that is open, and a callback that opens one.
#[hook]
pub fn use_game_dialogs<G, D>(session: &Session<G>, dialogs: GameDialogs<G, D>) -> (Html, Callback<D>)
where
    G: Game,
    D: Clone + 'static,
{
    let GameDialogs { view, import, megabytes } = dialogs;
    let state = use_state(|| (None, None));
    let set = state.setter().to_callback();
    use_file_drop(megabytes, set.reform(move |file| (Some(import.clone()), Some(Dropped::new(file)))));

    // Once there, the component stays, so that what a dialog held is still there when it opens again.
    let is_mounted = use_ref(Cell::default);
    let request = (state.0.is_some() || is_mounted.get()).then(|| {
        let ((shown, dropped), close) = ((*state).clone(), set.sending((None, None)));
        let props = DialogsProps { session: session.clone(), shown, dropped, onclose: close.clone() };
        Request { view: view(props), cancel: close, repeat: set.sending((*state).clone()) }
    });
    let Lazy { view, notice } = use_lazy("", request);
    is_mounted.set(view.is_some());
    (view.unwrap_or(notice), set.reform(|dialog| (Some(dialog), None)))
}

/// Takes a file dropped anywhere on the page.
#[hook]
fn use_file_drop(megabytes: u32, ondrop: Callback<Upload>) {
    let alert = use_app().alert;
    let handler = move |event: &Event| {
        let Some(dragged) = event.dyn_ref::<DragEvent>().and_then(DragEvent::data_transfer) else { return };
        if !dragged.types().includes(&"Files".into(), 0) {
            return;
        }
        event.prevent_default();
        match Upload::first_of(dragged.files()).filter(|_| event.type_() == "drop") {
            Some(upload) if upload.exceeds(megabytes) => alert.emit(file_too_large(megabytes)),
            Some(upload) => ondrop.emit(upload),
            None => {}
        }
    };
    use_window_events(&["dragover", "drop"], Rc::new(handler));
}
