//! Checking a stored value by reading it as this release would.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::base::calendar::Day;
use crate::base::game::{Game, Slug, Stage};
use crate::saves::collections::{Head, Item, Keys, Kind};
use crate::saves::document::{self, Unreadable};
use crate::saves::key::Key;
use crate::saves::save::{self, Save};
use crate::saves::store::Stored;
use crate::saves::values::Entry;

/// Replays one game's saves.
pub struct Restorer {
    slug: Slug,
    /// Gives the save as this release would write it, and its thumbnail.
    replay: fn(Save) -> Result<(Save, String), Unreadable>,
    /// Whether the first includes the second, and whether the second includes the first. See `Game::includes`.
    pub compare: fn(&Save, &Save) -> Option<(bool, bool)>,
    pub collections: Option<Kind>,
}

impl Restorer {
    pub const fn of<G: Game>() -> Self {
        Self { slug: G::SLUG, replay: replay::<G>, compare: compare::<G>, collections: None }
    }

    #[must_use]
    pub const fn collecting(self, kind: Kind) -> Self {
        Self { collections: Some(kind), ..self }
    }
}

fn replay<G: Game>(save: Save) -> Result<(Save, String), Unreadable> {
    let game = save.restore::<G>()?;
    // What was once listed stays.
    let stage = if game.stage() == Stage::Fresh { save.stage } else { game.stage() };
    let (board, record) = (save::board_of(&game), save::record_of(&game));
    Ok((Save { running: false, stage, title: game.title(), board, game: record, ..save }, game.thumbnail()))
}

fn compare<G: Game>(first: &Save, second: &Save) -> Option<(bool, bool)> {
    let (first, second) = (first.restore::<G>().ok()?, second.restore::<G>().ok()?);
    Some((first.includes(&second), second.includes(&first)))
}

pub struct CheckedGame<'a> {
    pub restorer: &'a Restorer,
    pub slug: Slug,
    pub id: String,
    pub save: Save,
    pub thumbnail: String,
}

pub struct CheckedCollection {
    pub kind: Kind,
    pub id: String,
    pub head: Option<Head>,
    /// Those of all its pages.
    pub items: Vec<Item>,
}

/// Checked values, spelt as this release would store them, so that equal values have equal texts.
#[derive(Default)]
pub struct Contents<'a> {
    pub games: Vec<CheckedGame<'a>>,
    pub collections: Vec<CheckedCollection>,
    /// Results, solved days and milestones.
    pub lists: Vec<Stored>,
    pub settings: Vec<Stored>,
    /// The id of each game in progress.
    pub current: Vec<(Slug, String)>,
    /// What this release cannot read, untouched.
    pub unreadable: Vec<Stored>,
}

impl Contents<'_> {
    fn collection(&mut self, kind: Kind, id: &str) -> &mut CheckedCollection {
        let known = self.collections.iter().rposition(|known| known.kind.slug == kind.slug && known.id == id);
        let index = known.unwrap_or_else(|| {
            self.collections.push(CheckedCollection { kind, id: id.to_owned(), head: None, items: Vec::new() });
            self.collections.len() - 1
        });
        &mut self.collections[index]
    }

    /// Keeps the items of a collection whose head is missing, or cannot be read.
    pub fn set_headless_pages_aside(&mut self) {
        for CheckedCollection { kind, id, items, .. } in self.collections.iter().filter(|known| known.head.is_none()) {
            self.unreadable.push((Keys { slug: kind.slug, id }.head(), document::encode(items)));
        }
    }
}

pub struct Checker<'a> {
    restorers: &'a [Restorer],
    pub slugs: Vec<Slug>,
}

fn respelt<T: Serialize + DeserializeOwned>(text: &str) -> Result<String, Unreadable> {
    Ok(document::encode(&document::decode::<T>(text)?))
}

fn sound_items(kind: Kind, text: &str) -> Result<Vec<Item>, Unreadable> {
    let items: Vec<Item> = document::decode(text)?;
    if items.iter().filter_map(Item::game).all(kind.is_sound) { Ok(items) } else { Err(Unreadable::Damaged) }
}

pub fn respelt_settings(text: &str) -> Result<String, Unreadable> {
    respelt::<serde_json::Map<_, _>>(text)
}

impl<'a> Checker<'a> {
    pub fn new(restorers: &'a [Restorer]) -> Self {
        Self { restorers, slugs: restorers.iter().map(|restorer| restorer.slug).collect() }
    }

    /// The kind and id of the collection that a key belongs to, and its page unless it is the head.
    pub fn collection_of<'k>(&self, key: &'k str) -> Option<(Kind, &'k str, Option<u32>)> {
        let mut kinds = self.restorers.iter().filter_map(|restorer| restorer.collections);
        kinds.find_map(|kind| Keys::parse(key, kind.slug).map(|(keys, page)| (kind, keys.id, page)))
    }

    /// Whether this release uses such a key.
    pub fn knows(&self, key: &str) -> bool {
        Key::parse(key, &self.slugs).is_some() || self.collection_of(key).is_some()
    }

    /// Adds a value to `contents` if it can be read.
    pub fn check(&self, key: &str, text: &str, contents: &mut Contents<'a>) -> Result<(), Unreadable> {
        if let Some((kind, id, page)) = self.collection_of(key) {
            match page {
                None => contents.collection(kind, id).head = Some(Head::decode(text)?),
                Some(_) => {
                    let items = sound_items(kind, text)?;
                    contents.collection(kind, id).items.extend(items);
                }
            }
            return Ok(());
        }
        match Key::parse(key, &self.slugs).ok_or(Unreadable::Damaged)? {
            Key::Game(slug, id) => {
                let restorer = self.restorers.iter().find(|known| known.slug == slug).ok_or(Unreadable::Damaged)?;
                let (save, thumbnail) = (restorer.replay)(document::decode(text)?)?;
                contents.games.push(CheckedGame { restorer, slug, id: id.to_owned(), save, thumbnail });
            }
            Key::Current(slug) => {
                let id = document::decode(text)?;
                contents.current.retain(|earlier| earlier.0 != slug);
                contents.current.push((slug, id));
            }
            Key::Results(slug, level, _) => {
                let mut entries: Vec<Entry> = document::decode(text)?;
                entries.sort_by_cached_key(|entry| (entry.bucket(), entry.id.clone()));
                for bucket in entries.chunk_by(|first, second| first.bucket() == second.bucket()) {
                    let key = Key::Results(slug, level, bucket[0].bucket());
                    contents.lists.push((key.text(), document::encode(&bucket)));
                }
            }
            Key::Daily(_) | Key::Late(_) | Key::Learnt(_) => {
                let mut days: Vec<Day> = document::decode(text)?;
                days.sort_unstable();
                contents.lists.push((key.to_owned(), document::encode(&days)));
            }
            Key::Settings(_) => {
                let text = respelt_settings(text)?;
                contents.settings.retain(|earlier| earlier.0 != key);
                contents.settings.push((key.to_owned(), text));
            }
        }
        Ok(())
    }

    /// Adds a value to `contents`, whether or not it can be read.
    pub fn keep(&self, (key, text): Stored, contents: &mut Contents<'a>) {
        if self.check(&key, &text, contents).is_err() {
            contents.unreadable.push((key, text));
        }
    }
}
