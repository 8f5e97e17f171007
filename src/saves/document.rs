//! The versioned wrapper around every stored value: `{"version":2,"data":…}`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// Version 2 only adds optional fields to version 1, so both are read alike.
pub const VERSION: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
fn unwrap(text: &str) -> Result<&str, Unreadable> {
    match serde_json::from_str(text) {
        Ok(Document { version: 1..=VERSION, data: Some(data) }) => Ok(data.get()),
        Ok(Document { version, .. }) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

fn wrap(json: &str) -> String {
    format!(r#"{{"version":{VERSION},"data":{json}}}"#)
}

pub fn to_json<T: Serialize>(value: &T) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    serde_json::from_str(unwrap(text)?).map_err(|_| Unreadable::Damaged)
}

pub fn decode_or_default<T: Default + DeserializeOwned>(text: Option<&str>) -> Result<T, Unreadable> {
    text.map_or_else(|| Ok(T::default()), decode)
}

pub fn encode<T: Serialize>(value: &T) -> String {
    wrap(&to_json(value))
}
