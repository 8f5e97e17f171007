//! One tab's handle on a save that other tabs may also write.

use super::change::{Change, GameChange};
use super::key::{Key, Slot};
use super::library::Library;
use super::save::Save;
use super::store::Stored;
use crate::base::game::{Slug, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Move,
    /// The clock's reading. If another tab has moved, it is not stored: a fork would keep a whole second game for it.
    Reading,
}

#[derive(Clone, Debug)]
pub struct SaveHandle {
    pub slug: Slug,
    pub id: String,
    /// The id that the game takes if another tab plays on under `id` meanwhile.
    pub fork_id: String,
    /// The save as this tab last read or wrote it.
    pub seen: Option<Save>,
}

impl SaveHandle {
    pub fn new(library: &Library, slug: Slug, id: &str, seen: Option<Save>) -> Self {
        Self { slug, id: id.to_owned(), fork_id: Slot::of(id).new_id(library.tab.fresh_seed()), seen }
    }

    pub fn key(&self) -> String {
        Key::Game(self.slug, &self.id).text()
    }

    /// Whether the game is among the recent games.
    pub fn is_listed(&self) -> bool {
        self.seen.as_ref().is_some_and(|seen| seen.stage != Stage::Fresh)
    }

    /// Submits `save`, and `values` with it. Its stamp is set here.
    pub fn write(&mut self, library: &Library, mut save: Save, thumbnail: String, why: Reason, values: Vec<Stored>) {
        let base = self.seen.as_ref().map(Save::stamp);
        (save.writer, save.revision) = match (base, why) {
            (Some(stamp), Reason::Reading) => stamp,
            _ => (library.writer, base.map_or(1, |(_, revision)| revision.saturating_add(1))),
        };
        if let Some(seen) = &self.seen {
            save.succeed(seen);
        }
        // What was once listed stays, even with every move taken back.
        if self.is_listed() && save.stage == Stage::Fresh {
            save.stage = Stage::Underway;
        }
        self.seen = Some(save.clone());
        let fork_key = Key::Game(self.slug, &self.fork_id).text();
        let game = Some(GameChange { key: self.key(), fork_key, base, save, thumbnail });
        library.submit(Change { game, values, untouched: None });
    }
}
