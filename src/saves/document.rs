//! The versioned wrapper around every stored value: `{"version":1,"data":…}`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::games;
use super::key::Key;
use super::store::{Refusal, Store, Trouble};

pub const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

#[derive(Deserialize)]
struct Document<'a> {
    version: u32,
    /// Optional, so that a later version of another shape is still known as later.
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

/// The JSON inside the wrapper.
pub fn unwrap(text: &str) -> Result<&str, Unreadable> {
    match serde_json::from_str(text) {
        Ok(Document { version: VERSION, data: Some(data) }) => Ok(data.get()),
        Ok(Document { version, .. }) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

pub fn wrap(json: &str) -> String {
    format!(r#"{{"version":{VERSION},"data":{json}}}"#)
}

pub fn to_json<T: Serialize>(value: &T) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    serde_json::from_str(unwrap(text)?).map_err(|_| Unreadable::Damaged)
}

pub fn encode<T: Serialize>(value: &T) -> String {
    wrap(&to_json(value))
}

/// The stored value. One that cannot be read is moved aside, so that the next write does not destroy it.
pub fn read<T: DeserializeOwned>(store: &dyn Store, key: Key) -> Option<T> {
    let text = store.get(&key.text())?;
    decode(&text).map_err(|why| set_aside(store, key, &text, why)).ok()
}

pub fn write<T: Serialize>(store: &dyn Store, key: Key, value: &T) {
    put(store, &key.text(), &encode(value));
}

fn set_aside(store: &dyn Store, key: Key, text: &str, why: Unreadable) {
    let mut copy = 1;
    while store.get(&key.aside(copy)).is_some_and(|kept| kept != text) {
        copy += 1;
    }
    // Removing first frees the room for the copy.
    store.remove(&key.text());
    put(store, &key.aside(copy), text);
    store.report(Trouble::SetAside(why));
}

/// Stores `text`, making room if it must. What still does not fit is held in memory, and the player is told.
pub(super) fn put(store: &dyn Store, key: &str, text: &str) {
    let stored = match store.set(key, text) {
        Err(Refusal::Full) => games::make_room_for(store, key, text),
        stored => stored,
    };
    if let Err(refusal) = stored {
        store.hold(key, text);
        store.report(Trouble::NotSaved(refusal));
    }
}
