//! One tab's handle on a save that other tabs may also write.

use serde_json::value::RawValue;

use super::document::{self, Unreadable};
use super::key::{Key, Slot};
use super::library::Library;
use super::save::Save;
use super::store::Replaces;
use super::tab::StorageWarning;
use super::{games, results};
use crate::base::game::{Score, Slug, Stage};

/// A game as it is to be saved.
pub struct Snapshot {
    pub record: Box<RawValue>,
    pub stage: Stage,
    pub title: String,
    pub score: Option<Score>,
}

/// What to do if another tab has written the save since this one last saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnConflict {
    /// Save under a new id, so that both are kept.
    Fork,
    Skip,
}

#[derive(Debug)]
pub enum SyncStatus {
    UpToDate,
    /// Another tab has played on from what this tab has.
    Behind(SaveHandle, Save),
    /// Another tab wrote over this tab's move without having seen it. The next `save` forks.
    Conflict,
}

#[derive(Clone, Debug)]
pub struct SaveHandle {
    slug: Slug,
    id: String,
    /// The revision in `seen`.
    revision: u32,
    /// The stored text as this tab last read or wrote it.
    seen: Option<String>,
    /// The record as last saved, so that a change of message writes nothing.
    record: String,
    /// The score as last saved, so that stepping through a finished game does not read the results again.
    score: Option<Score>,
    /// Whether this tab wrote `seen`, rather than read it.
    wrote_last: bool,
}

impl SaveHandle {
    /// For a game that is new, or that is meant to take the place of what is stored under `id`.
    pub async fn create(library: &Library, slug: Slug, id: &str) -> Self {
        match Self::open(library, slug, id).await {
            Some(Ok((handle, _))) => Self { record: String::new(), ..handle },
            // With nothing seen, an unreadable save is a conflict, and so is never written over.
            Some(Err(_)) | None => Self::unsaved(slug, id),
        }
    }

    pub async fn open(library: &Library, slug: Slug, id: &str) -> Option<Result<(Self, Save), Unreadable>> {
        let text = library.get(&Key::Game(slug, id).text()).await?;
        Some(document::decode::<Save>(&text).map(|save| {
            let (revision, record) = (save.revision, save.game.get().to_owned());
            (Self { revision, seen: Some(text), record, ..Self::unsaved(slug, id) }, save)
        }))
    }

    fn unsaved(slug: Slug, id: &str) -> Self {
        Self { slug, id: id.to_owned(), revision: 0, seen: None, record: String::new(), score: None, wrote_last: false }
    }

    pub fn slug(&self) -> Slug {
        self.slug
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn key(&self) -> String {
        Key::Game(self.slug, &self.id).text()
    }

    /// Counts a restored game as saved. Its record may be spelt otherwise than the stored one, and writing it would
    /// make two tabs answer each other's writes for ever.
    pub fn assume_saved(&mut self, snapshot: Snapshot) {
        (self.record, self.score) = (snapshot.record.get().to_owned(), snapshot.score);
    }

    /// Writes the game if it has changed, makes it the current one, and enters a new score in the results.
    pub async fn save(&mut self, library: &Library, snapshot: Snapshot, on_conflict: OnConflict) {
        let Snapshot { record: game, stage, title, score } = snapshot;
        if game.get() != self.record {
            let record = game.get().to_owned();
            let revision = self.revision.saturating_add(1);
            let text = document::encode(&Save { revision, updated: library.tab.now().time, stage, title, game });
            while !library.put(&self.key(), &text, Replaces::Seen(self.seen.as_deref())).await {
                if on_conflict == OnConflict::Skip {
                    return;
                }
                self.id = Slot::of(&self.id).new_id(library.tab.fresh_seed());
                library.warn(StorageWarning::Forked);
            }
            (self.revision, self.seen, self.record, self.wrote_last) = (revision, Some(text), record, true);
            games::set_current_id(library, self.slug, &self.id).await;
        }
        if let Some(score) = score.as_ref().filter(|_| score != self.score) {
            results::enter(library, self.slug, &self.id, score).await;
        }
        self.score = score;
    }

    /// Compares the save with what this tab last saw. `written` is the text of the write that prompted the check, if
    /// one did: tabs run in parallel, so it may be older than what is stored by now.
    pub async fn check(&mut self, library: &Library, written: Option<&str>) -> SyncStatus {
        let stored = Self::open(library, self.slug, &self.id).await.and_then(Result::ok);
        let Some((theirs, save)) = stored.filter(|(theirs, _)| theirs.seen != self.seen) else {
            return SyncStatus::UpToDate;
        };
        let written = written.and_then(|text| document::decode::<Save>(text).ok());
        let their_first_revision = written.map_or(save.revision, |written| written.revision);
        if self.wrote_last && their_first_revision <= self.revision && theirs.record != self.record {
            self.record.clear();
            return SyncStatus::Conflict;
        }
        SyncStatus::Behind(theirs, save)
    }
}
