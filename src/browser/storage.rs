//! `localStorage` as a `Store`, with memory behind it for when it is blocked or full.

use std::cell::{Cell, RefCell};

use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::Storage;

use super::notices;
use crate::base::game::Kind;
use crate::saves::document::{self, Unreadable};
use crate::saves::key::{self, Key};
use crate::saves::store::{Refusal, Store, Trouble};

/// Raised when this tab changes settings, results or the list of games.
pub const CHANGED: &str = "caselle:stored";
/// The events after which what is stored may differ.
pub const CHANGES: &[&str] = &[CHANGED, "storage"];

thread_local! {
    // gloo's `LocalStorage` throws when storage is blocked, even on a read.
    static LOCAL: Option<Storage> = window().local_storage().ok().flatten();
    static HELD: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
    static TOLD_NOT_SAVED: Cell<bool> = const { Cell::new(false) };
}

pub struct Local;

fn local() -> Option<Storage> {
    LOCAL.with(Clone::clone)
}

fn release(key: &str) {
    HELD.with_borrow_mut(|held| held.retain(|entry| entry.0 != key));
}

impl Store for Local {
    fn get(&self, key: &str) -> Option<String> {
        let held = HELD.with_borrow(|held| held.iter().find(|entry| entry.0 == key).map(|entry| entry.1.clone()));
        held.or_else(|| local()?.get_item(key).ok()?)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refusal> {
        local().ok_or(Refusal::Blocked)?.set_item(key, value).map_err(|error| {
            let is_full = error.dyn_ref::<js_sys::Error>().is_some_and(|error| error.name() == "QuotaExceededError");
            if is_full { Refusal::Full } else { Refusal::Blocked }
        })?;
        release(key);
        if HELD.with_borrow(Vec::is_empty) {
            TOLD_NOT_SAVED.set(false);
        }
        Ok(())
    }

    fn hold(&self, key: &str, value: &str) {
        release(key);
        HELD.with_borrow_mut(|held| held.push((key.to_owned(), value.to_owned())));
    }

    fn remove(&self, key: &str) {
        release(key);
        if let Some(local) = local() {
            let _ = local.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let stored = local().map(|local| js_sys::Object::keys(&local)).unwrap_or_default();
        let mut keys: Vec<String> =
            stored.iter().filter_map(|key| key.as_string()).filter(|key| key::is_ours(key)).collect();
        HELD.with_borrow(|held| {
            keys.retain(|key| held.iter().all(|entry| entry.0 != *key));
            keys.extend(held.iter().map(|entry| entry.0.clone()));
        });
        keys
    }

    fn report(&self, trouble: Trouble) {
        // Every move fails to save, but once is enough to say so.
        if !(matches!(trouble, Trouble::NotSaved(_)) && TOLD_NOT_SAVED.replace(true)) {
            notices::alert(describe(trouble));
        }
    }
}

fn describe(trouble: Trouble) -> String {
    match trouble {
        Trouble::NotSaved(Refusal::Blocked) => {
            "This browser blocks storage, so games are not saved. You can play on until you close or reload the page."
        }
        Trouble::NotSaved(Refusal::Full) => {
            "Storage is full, so your latest moves are not saved. You can play on. Delete some recent games to make room."
        }
        Trouble::MadeRoom(1) => "Storage ran short, so the oldest finished game was removed. Your records are kept.",
        Trouble::MadeRoom(count) => {
            return format!("Storage ran short, so the {count} oldest finished games were removed. Your records are kept.");
        }
        Trouble::SetAside(Unreadable::Damaged) => "A save is damaged and could not be opened. It is set aside untouched.",
        Trouble::SetAside(Unreadable::Newer) => {
            "A save is from a newer version of Caselle and could not be opened. It is set aside untouched."
        }
        Trouble::Forked => "This game also changed in another tab. Both are kept: the other is under Recent games.",
    }
    .to_owned()
}

fn this_tab() -> Option<Storage> {
    window().session_storage().ok()?
}

fn read_in_this_tab(key: Key) -> Option<String> {
    this_tab()?.get_item(&key.text()).ok()?
}

/// The game that the bare route resumes: this tab's own, or else the one last played in any tab.
pub fn current_id(kind: Kind) -> Option<String> {
    let key = Key::Current(kind);
    let own = read_in_this_tab(key);
    let latest = document::read::<String>(&Local, key);
    own.into_iter().chain(latest).find(|id| Local.get(&Key::Game(kind, id).text()).is_some())
}

pub fn set_current_id(kind: Kind, id: &str) {
    let key = Key::Current(kind);
    // Every move comes here, and a read costs far less than a write.
    if read_in_this_tab(key).as_deref() != Some(id)
        && let Some(tab) = this_tab()
    {
        let _ = tab.set_item(&key.text(), id);
    }
    if document::read::<String>(&Local, key).as_deref() != Some(id) {
        document::write(&Local, key, &id.to_owned());
    }
}
