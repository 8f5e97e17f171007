//! The store as the app uses it. What it refuses is held in memory, and what cannot be read is set aside.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::document::{self, Unreadable};
use super::key::{self, Key};
use super::save::Listed;
use super::store::{Replaces, Store, Stored, Write, WriteError};
use super::tab::{Notice, StorageWarning, Tab};
use crate::base::game::{Slug, Stage};

/// An update starts again if another tab wrote between its read and its write.
const MOST_UPDATE_TRIES: usize = 10;

/// Gives the text to store in place of a key's text, or `None` to leave it.
type Edit<'a> = &'a mut dyn FnMut(Option<&str>) -> Result<Option<String>, Unreadable>;

pub struct Library {
    pub store: Rc<dyn Store>,
    pub tab: Rc<dyn Tab>,
    /// The games of this release. Other games' keys are left alone.
    pub slugs: &'static [Slug],
    /// What the store refused, kept until it takes it or the page closes.
    held: RefCell<Vec<Stored>>,
    /// Whether the player has been told that something is held. Every move would tell them again.
    has_warned: Cell<bool>,
}

impl Library {
    pub fn new(store: Rc<dyn Store>, tab: Rc<dyn Tab>, slugs: &'static [Slug]) -> Self {
        Self { store, tab, slugs, held: RefCell::default(), has_warned: Cell::default() }
    }

    pub fn warn(&self, warning: StorageWarning) {
        self.tab.notify(Notice::Warning(warning));
    }

    pub async fn get(&self, key: &str) -> Option<String> {
        match self.held_text(key) {
            None => self.store.get(key).await,
            held => held,
        }
    }

    pub async fn list(&self, prefix: &str) -> Vec<Stored> {
        let mut stored = self.store.list(prefix).await;
        for held in self.held.borrow().iter().filter(|held| held.0.starts_with(prefix)) {
            stored.retain(|(key, _)| *key != held.0);
            stored.push(held.clone());
        }
        stored
    }

    /// Makes all of the writes or none, and holds nothing.
    pub async fn commit(&self, writes: &[Write<'_>]) -> Result<(), WriteError> {
        let mut writes = writes.to_vec();
        for write in &mut writes {
            // The writer saw the held text, which the store cannot check.
            if let Some(held) = self.held_text(write.key) {
                if !write.replaces.allows(Some(&held)) {
                    return Err(WriteError::Conflict);
                }
                write.replaces = Replaces::Anything;
            }
        }
        self.store.commit(&writes).await?;
        for write in &writes {
            self.release(write.key);
        }
        if self.held.borrow().is_empty() {
            self.has_warned.set(false);
        }
        Ok(())
    }

    /// Stores `text`, making room if it must. What still does not fit is held in memory, and the player is told.
    /// Returns false only if it has done neither, because the key holds something that it may not replace.
    pub async fn put(&self, key: &str, text: &str, replaces: Replaces<'_>) -> bool {
        let write = Write { key, text: Some(text), replaces };
        let written = match self.commit(&[write]).await {
            Err(WriteError::Full) => self.make_room_for(write).await,
            written => written,
        };
        if let Err(error @ (WriteError::Blocked | WriteError::Full)) = written {
            self.hold(key, text);
            if !self.has_warned.replace(true) {
                self.warn(StorageWarning::NotSaved(error));
            }
        }
        written != Err(WriteError::Conflict)
    }

    pub async fn remove(&self, key: &str, replaces: Replaces<'_>) {
        if self.commit(&[Write { key, text: None, replaces }]).await != Err(WriteError::Conflict) {
            self.release(key);
        }
    }

    /// The stored value, or the default if there is none that can be read.
    pub async fn read<T: Default + DeserializeOwned>(&self, key: Key<'_>) -> T {
        let mut value = T::default();
        let mut look = |text: Option<&str>| {
            value = document::decode_or_default(text)?;
            Ok(None)
        };
        self.edit_text(key, &mut look).await;
        value
    }

    /// Edits the value as it is stored now. `edit` says whether to write it, and runs again after a conflict.
    pub async fn update<T>(&self, key: Key<'_>, edit: &dyn Fn(&mut T) -> bool)
    where
        T: Default + Serialize + DeserializeOwned,
    {
        let mut rewrite = |text: Option<&str>| {
            let mut value = document::decode_or_default(text)?;
            Ok(edit(&mut value).then(|| document::encode(&value)))
        };
        self.edit_text(key, &mut rewrite).await;
    }

    async fn edit_text(&self, key: Key<'_>, edit: Edit<'_>) {
        let name = key.text();
        for _ in 0..MOST_UPDATE_TRIES {
            let old = self.get(&name).await;
            match edit(old.as_deref()) {
                Ok(None) => return,
                Ok(Some(new)) => {
                    if self.put(&name, &new, Replaces::Seen(old.as_deref())).await {
                        return;
                    }
                }
                Err(why) => self.set_aside(key, &old.unwrap_or_default(), why).await,
            }
        }
    }

    /// Moves a value that cannot be read, so that the next write does not destroy it.
    async fn set_aside(&self, key: Key<'_>, text: &str, why: Unreadable) {
        // Removing first frees the room for the copy.
        self.remove(&key.text(), Replaces::Seen(Some(text))).await;
        let mut copy = 1;
        while !self.put(&key.aside(copy), text, Replaces::Seen(Some(text))).await {
            copy += 1;
        }
        self.warn(StorageWarning::SetAside(why));
    }

    /// Removes finished games, the oldest first, until the write fits. If it never does, they are put back.
    async fn make_room_for(&self, write: Write<'_>) -> Result<(), WriteError> {
        let games = Listed::all(&self.list(key::ALL_GAMES).await, self.slugs);
        let mut removed = Vec::new();
        let mut written = Err(WriteError::Full);
        for game in games.iter().rev().filter(|game| game.stage() == Some(Stage::Finished)) {
            let key = game.key();
            let Some(text) = self.get(&key).await.filter(|_| key != write.key) else { continue };
            let same = Write { key: &key, text: Some(&text), replaces: Replaces::Seen(Some(&text)) };
            // A store that refuses even what it already holds is not short of room, and would not take the game back.
            if self.commit(&[same]).await.is_err() {
                continue;
            }
            self.remove(&key, same.replaces).await;
            removed.push((key, text));
            written = self.commit(&[write]).await;
            if written.is_ok() {
                self.warn(StorageWarning::MadeRoom(removed.len()));
                return written;
            }
        }
        for (key, text) in &removed {
            if self.commit(&[Write { key, text: Some(text), replaces: Replaces::Seen(None) }]).await.is_err() {
                self.hold(key, text);
            }
        }
        written
    }

    fn held_text(&self, key: &str) -> Option<String> {
        self.held.borrow().iter().find(|held| held.0 == key).map(|held| held.1.clone())
    }

    fn hold(&self, key: &str, text: &str) {
        self.release(key);
        self.held.borrow_mut().push((key.to_owned(), text.to_owned()));
    }

    fn release(&self, key: &str) {
        self.held.borrow_mut().retain(|held| held.0 != key);
    }
}
