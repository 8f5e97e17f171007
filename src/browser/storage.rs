//! `localStorage` as a `Store`. Its replies are ready at once.

use std::any::Any;
use std::future::ready;

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};

use crate::saves::store::{RemoteWrite, Reply, Store, Stored, Write, WriteError};

/// Holds `None` where storage is blocked. gloo's `LocalStorage` would throw there, even on a read.
pub struct LocalStore(Option<Storage>);

impl LocalStore {
    pub fn open() -> Self {
        Self(window().local_storage().ok().flatten())
    }

    fn read(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn write(&self, key: &str, text: Option<&str>) -> Result<(), WriteError> {
        let storage = self.0.as_ref().ok_or(WriteError::Blocked)?;
        let written = match text {
            Some(text) => storage.set_item(key, text),
            None => storage.remove_item(key),
        };
        written.map_err(|error| match error.dyn_ref::<js_sys::Error>() {
            Some(error) if error.name() == "QuotaExceededError" => WriteError::Full,
            _ => WriteError::Blocked,
        })
    }

    /// `localStorage` has no transactions, so a failure undoes the writes before it.
    fn write_all(&self, writes: &[Write]) -> Result<(), WriteError> {
        let mut replaced: Vec<(&str, Option<String>)> = Vec::new();
        for &Write { key, text, replaces } in writes {
            let old = self.read(key);
            let written =
                if replaces.allows(old.as_deref()) { self.write(key, text) } else { Err(WriteError::Conflict) };
            if written.is_err() {
                for (key, old) in replaced.iter().rev() {
                    let _ = self.write(key, old.as_deref());
                }
                return written;
            }
            replaced.push((key, old));
        }
        Ok(())
    }
}

impl Store for LocalStore {
    fn get<'a>(&'a self, key: &'a str) -> Reply<'a, Option<String>> {
        Box::pin(ready(self.read(key)))
    }

    fn list<'a>(&'a self, prefix: &'a str) -> Reply<'a, Vec<Stored>> {
        let keys = self.0.as_ref().map(|storage| js_sys::Object::keys(storage)).unwrap_or_default();
        let keys = keys.iter().filter_map(|key| key.as_string()).filter(|key| key.starts_with(prefix));
        Box::pin(ready(keys.filter_map(|key| self.read(&key).map(|text| (key, text))).collect()))
    }

    fn commit<'a>(&'a self, writes: &'a [Write<'a>]) -> Reply<'a, Result<(), WriteError>> {
        Box::pin(ready(self.write_all(writes)))
    }

    fn watch(&self, onwrite: Box<dyn Fn(RemoteWrite)>) -> Box<dyn Any> {
        Box::new(EventListener::new(&window(), "storage", move |event| {
            let event: &StorageEvent = event.unchecked_ref();
            onwrite(RemoteWrite { key: event.key(), text: event.new_value() });
        }))
    }
}
