//! The tie between the game open in one tab and its save, which other tabs may also write.

use serde_json::value::RawValue;

use super::document::{self, Unreadable};
use super::games::Save;
use super::key::{Key, Slot};
use super::store::{Store, Trouble};
use crate::base::game::{Kind, Stage};
use crate::base::stopwatch::Millis;

/// A game as it is to be saved.
pub struct Snapshot {
    /// Its record, as JSON.
    pub record: String,
    pub stage: Stage,
    pub title: String,
    pub now: Millis,
    /// Names the copy, should the game have to fork.
    pub random: u64,
}

#[derive(Clone, Debug)]
pub struct Tether {
    kind: Kind,
    id: String,
    revision: u32,
    /// The stored text as this tab last read or wrote it.
    seen: Option<String>,
    /// The record as last saved, so that a change of cursor or message writes nothing.
    record: String,
    wrote_last: bool,
}

/// What another tab did to the save.
#[derive(Debug)]
pub enum News {
    None,
    /// It moved on from what this tab has.
    Ahead(Tether, Save),
    /// It wrote over this tab's move without having seen it. The next `save` forks.
    Crossed,
}

impl Tether {
    /// For a game that is new, or that knowingly takes the place of what is stored under `id`.
    pub fn new(store: &dyn Store, kind: Kind, id: String) -> Self {
        let seen = store.get(&Key::Game(kind, &id).text());
        let stored = seen.as_deref().and_then(|text| document::decode::<Save>(text).ok());
        let revision = stored.as_ref().map_or(0, |save| save.revision);
        // An unreadable save is never written over: not having seen it makes the game fork.
        Self { kind, id, revision, seen: stored.and(seen), record: String::new(), wrote_last: false }
    }

    pub fn open(store: &dyn Store, kind: Kind, id: &str) -> Option<Result<(Self, Save), Unreadable>> {
        let text = store.get(&Key::Game(kind, id).text())?;
        Some(document::decode::<Save>(&text).map(|save| {
            let (revision, record) = (save.revision, save.game.get().to_owned());
            (Self { kind, id: id.to_owned(), revision, seen: Some(text), record, wrote_last: false }, save)
        }))
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn key(&self) -> String {
        Key::Game(self.kind, &self.id).text()
    }

    /// Takes `record` as saved already. A restored game may spell its record otherwise than the save did, and two
    /// tabs must not answer each other's writes with more writes.
    pub fn assume_saved(&mut self, record: String) {
        self.record = record;
    }

    /// Whether someone else has written since this tab last looked.
    pub fn is_stale(&self, store: &dyn Store) -> bool {
        store.get(&self.key()).is_some_and(|stored| self.seen.as_ref() != Some(&stored))
    }

    /// Writes the game if it changed, and says whether it did. If another tab has moved too, the game takes a new id.
    pub fn save(&mut self, store: &dyn Store, snapshot: Snapshot) -> bool {
        let Snapshot { record, stage, title, now, random } = snapshot;
        if record == self.record {
            return false;
        }
        let Ok(game) = RawValue::from_string(record.clone()) else { return false };
        if self.is_stale(store) {
            self.id = Slot::of(&self.id).new_id(random);
            store.report(Trouble::Forked);
        }
        self.revision = self.revision.saturating_add(1);
        let text = document::encode(&Save { revision: self.revision, updated: now, stage, title, game });
        document::put(store, &self.key(), &text);
        (self.seen, self.record, self.wrote_last) = (Some(text), record, true);
        true
    }

    /// Looks at the save again. `written` is the text of the write that prompted the look, if one did: tabs run in
    /// parallel, so it may be older than what is stored by now.
    pub fn check(&mut self, store: &dyn Store, written: Option<&str>) -> News {
        if !self.is_stale(store) {
            return News::None;
        }
        let Some(Ok((tether, save))) = Self::open(store, self.kind, &self.id) else { return News::None };
        let first =
            written.and_then(|text| document::decode::<Save>(text).ok()).map_or(save.revision, |save| save.revision);
        if self.wrote_last && first <= self.revision && tether.record != self.record {
            self.record.clear();
            return News::Crossed;
        }
        News::Ahead(tether, save)
    }
}
