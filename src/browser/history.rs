//! What Back and Forward come to. Each entry of the tab's history knows its game, and Back closes a dialog.
//!
//! A dialog gets a copy of the entry that it opens over. Taking the copy away when the dialog is closed would race
//! with whatever the player does next, so it stays for the next dialog, and Back passes over the entry beneath it.

use std::cell::{Cell, RefCell};

use gloo::events::EventListener;
use gloo::utils::{document, history, window};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement};

use super::script;

const PLAIN: char = '-';
const DIALOG: char = 'd';
const BENEATH_DIALOG: char = 'b';

/// An entry's state is its kind and then the id of its game.
#[derive(Clone)]
struct Entry {
    kind: char,
    game: String,
    address: String,
}

thread_local! {
    /// The entry on show. After Back, the browser no longer says which one was left.
    static SHOWN: RefCell<Entry> = RefCell::new(Entry::read());
    static VISITS: Cell<u32> = const { Cell::new(0) };
}

impl Entry {
    fn read() -> Self {
        let state = history().state().ok().and_then(|state| state.as_string()).unwrap_or_default();
        let mut letters = state.chars();
        let address = window().location().href().unwrap_or_default();
        Self { kind: letters.next().unwrap_or(PLAIN), game: letters.as_str().to_owned(), address }
    }

    fn state(&self) -> wasm_bindgen::JsValue {
        format!("{}{}", self.kind, self.game).into()
    }

    /// Writes it over the entry on show. Safari may refuse, and then Back finds the game in progress.
    fn replace(self) {
        let _ = history().replace_state_with_url(&self.state(), "", Some(&self.address));
        SHOWN.set(self);
    }
}

/// It must be called before the router starts to listen.
pub fn watch() {
    SHOWN.set(Entry::read());
    EventListener::new(&window(), "popstate", arrive).forget();
}

fn arrive(event: &Event) {
    let left = SHOWN.replace(Entry::read());
    let dialog = document().query_selector("dialog[open]").ok().flatten();
    if let Some(dialog) = &dialog {
        dialog.unchecked_ref::<HtmlDialogElement>().close();
    }
    if left.kind == DIALOG && SHOWN.with_borrow(|shown| shown.kind == BENEATH_DIALOG) {
        event.stop_immediate_propagation();
        Entry { kind: PLAIN, ..left }.replace();
        if dialog.is_none() {
            let _ = history().back();
        }
    } else {
        VISITS.set(visits().wrapping_add(1));
    }
}

/// For when the router has written the address, and with it the state.
pub(super) fn note_address(is_visit: bool) {
    SHOWN.set(Entry::read());
    VISITS.set(visits().wrapping_add(is_visit.into()));
}

/// Rises each time that the player goes to an address, even the same one.
pub fn visits() -> u32 {
    VISITS.get()
}

/// The id of the game that was last on show at this entry.
pub fn game() -> Option<String> {
    SHOWN.with_borrow(|shown| Some(shown.game.clone())).filter(|id| !id.is_empty())
}

pub fn set_game(id: Option<&str>) {
    if game().as_deref() != id {
        Entry { game: id.unwrap_or_default().to_owned(), ..Entry::read() }.replace();
    }
}

/// Whether this page came by a reload. An entry's state cannot tell, because a host's redirect drops it.
pub fn was_reloaded() -> bool {
    let entries = script::property(&window(), "performance")
        .and_then(|performance| script::call(&performance, "getEntriesByType", &"navigation".into()));
    entries
        .and_then(|entries| script::property(&script::property(&entries, "0")?, "type"))
        .is_some_and(|kind| kind == "reload")
}

/// Gives Back something to undo while a dialog is open.
pub fn open_dialog() {
    let entry = Entry::read();
    if entry.kind != DIALOG {
        Entry { kind: BENEATH_DIALOG, ..entry.clone() }.replace();
        let _ = history().push_state(&Entry { kind: DIALOG, ..entry }.state(), "");
        SHOWN.set(Entry::read());
    }
}
