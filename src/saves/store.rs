//! The key-value store that saves live in.

use super::document::Unreadable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Blocked,
    Full,
}

/// Something about the player's saves that they should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    NotSaved(Refusal),
    /// This many finished games were removed to make room.
    MadeRoom(usize),
    SetAside(Unreadable),
    /// Two tabs moved in one game, so this tab's became a game of its own.
    Forked,
}

pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), Refusal>;
    /// Keeps a refused value until the page closes, so that `get` and `keys` see it.
    fn hold(&self, key: &str, value: &str);
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    fn report(&self, trouble: Trouble);
}

/// Writes all of these, or none.
pub fn set_all(store: &dyn Store, writes: &[(String, String)]) -> Result<(), Refusal> {
    let mut overwritten = Vec::new();
    for (key, text) in writes {
        let before = store.get(key);
        if let Err(refusal) = store.set(key, text) {
            overwritten.into_iter().rev().for_each(|(key, before): (&str, _)| put_back(store, key, before));
            return Err(refusal);
        }
        overwritten.push((key, before));
    }
    Ok(())
}

/// Returns a key to what it held a moment ago.
pub(super) fn put_back(store: &dyn Store, key: &str, before: Option<String>) {
    match before {
        Some(text) if store.set(key, &text).is_err() => store.hold(key, &text),
        Some(_) => {}
        None => store.remove(key),
    }
}
