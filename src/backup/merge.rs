//! Adding checked values to the store. Nothing that is here is lost, and adding the same again changes nothing.

use serde::{Deserialize, Serialize};

use super::check::{self, CheckedGame, Checker, Contents};
use super::tally::Tally;
use super::{merge_collection, merge_game};
use crate::base::game::{Slug, Stage};
use crate::saves::batch::Batch;
use crate::saves::document::{self, Unreadable};
use crate::saves::key::{self, Key};
use crate::saves::save::Save;
use crate::saves::store::{Store, StoreError, Stored};
use crate::saves::{index, values};

/// So many values go into one transaction, which is short enough not to hold up a move in another tab.
const VALUES_AT_ONCE: usize = 100;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Merge {
    pub tally: Tally,
    /// The file's settings where they differ from ours. They are written only if the player says so.
    pub other_settings: Vec<Stored>,
    /// The keys of the games that became the ones in progress.
    pub resumed: Vec<String>,
    /// Why it stopped short, if it did. What is in `tally` is stored all the same.
    pub stopped: Option<StoreError>,
}

#[derive(Clone, Copy)]
enum Item<'a> {
    /// With the id that it is to have.
    Game(&'a CheckedGame<'a>, &'a str),
    List(&'a Stored),
    Settings(&'a Stored),
    Unreadable(&'a Stored),
    Current(Slug, &'a str),
}

impl Item<'_> {
    fn key(self) -> String {
        match self {
            Self::Game(game, id) => Key::Game(game.slug, id).text(),
            Self::List(value) | Self::Settings(value) | Self::Unreadable(value) => value.0.clone(),
            Self::Current(slug, _) => Key::Current(slug).text(),
        }
    }
}

pub struct Merger<'a> {
    pub store: &'a dyn Store,
    pub checker: &'a Checker<'a>,
    /// Whether the values are this browser's own, so that their settings take the place of ours unasked.
    pub is_migration: bool,
}

impl Merger<'_> {
    /// `progress` takes a percentage.
    pub async fn merge(&self, theirs: &Contents<'_>, progress: &mut dyn FnMut(usize)) -> Merge {
        let mut merge = Merge::default();
        let ids = match self.add_collections(theirs, &mut merge.tally).await {
            Ok(ids) => ids,
            Err(error) => return Merge { stopped: Some(error), ..merge },
        };
        let mut items: Vec<Item> = theirs.games.iter().zip(&ids).map(|(game, id)| Item::Game(game, id)).collect();
        items.extend(theirs.lists.iter().map(Item::List));
        items.extend(theirs.settings.iter().map(Item::Settings));
        items.extend(theirs.unreadable.iter().map(Item::Unreadable));
        items.extend(theirs.current.iter().map(|(slug, id)| Item::Current(*slug, id)));
        for (index, some) in items.chunks(VALUES_AT_ONCE).enumerate() {
            progress(index * VALUES_AT_ONCE * 100 / items.len());
            merge = loop {
                match self.commit(some, merge.clone()).await {
                    Ok(merge) => break merge,
                    Err(StoreError::Conflict) => {}
                    Err(error) => return Merge { stopped: Some(error), ..merge },
                }
            };
        }
        merge
    }

    /// Gives the id that each of the games is then to have.
    async fn add_collections(&self, theirs: &Contents<'_>, tally: &mut Tally) -> Result<Vec<String>, StoreError> {
        for collection in &theirs.collections {
            tally.collections += u32::from(merge_collection::add(self.store, collection, &theirs.games).await?);
        }
        let mut ids = Vec::new();
        for game in &theirs.games {
            let is_stray = match game.restorer.collections {
                Some(kind) => merge_collection::is_stray(self.store, kind, game).await?,
                None => false,
            };
            ids.push(if is_stray { merge_game::next_id(&game.id) } else { game.id.clone() });
        }
        Ok(ids)
    }

    async fn commit(&self, items: &[Item<'_>], mut merge: Merge) -> Result<Merge, StoreError> {
        let mut batch = Batch::new(self.store);
        batch.fetch(items.iter().map(|item| item.key()).collect()).await?;
        for &item in items {
            match item {
                Item::Game(game, id) => {
                    merge_game::add(self.is_migration, &mut batch, game, id, &mut merge.tally).await?
                }
                Item::List(list) => {
                    merge.tally.results += values::write(&mut batch, list, &self.checker.slugs).await?.added
                }
                Item::Settings(settings) => self.add_settings(&mut batch, settings, &mut merge).await?,
                Item::Unreadable(value) => self.add_unreadable(&mut batch, value, &mut merge.tally).await?,
                Item::Current(slug, id) => merge.resumed.extend(resume(&mut batch, slug, id).await?),
            }
        }
        batch.commit().await.map(|()| merge)
    }

    async fn add_settings(&self, batch: &mut Batch<'_>, theirs: &Stored, merge: &mut Merge) -> Result<(), StoreError> {
        let (key, text) = theirs.clone();
        match batch.get(&key).await?.map(check::respelt_settings) {
            Some(Ok(ours)) if ours == text => {}
            Some(_) if !self.is_migration => merge.other_settings.push((key, text)),
            _ => {
                batch.set(key, text);
                merge.tally.settings += 1;
            }
        }
        Ok(())
    }

    /// Keeps it untouched: under its own key if that is free and nothing else will be written there, or else aside.
    async fn add_unreadable(&self, batch: &mut Batch<'_>, value: &Stored, tally: &mut Tally) -> Result<(), StoreError> {
        let (own, text) = value;
        let known = Key::parse(own, &self.checker.slugs);
        let stays = (!self.checker.knows(own) || matches!(known, Some(Key::Game(..))))
            && batch.get(own).await?.is_none_or(|old| old == text);
        let key = if stays { own.clone() } else { key::aside(own, text) };
        if batch.get(&key).await?.is_some() {
            return Ok(());
        }
        let why = document::decode::<Save>(text).err().unwrap_or(Unreadable::Damaged);
        if let (Some(Key::Game(slug, id)), true) = (known, stays) {
            batch.set(index::set_aside_key(slug, id, why), String::new());
        }
        batch.set(key, text.clone());
        tally.set_aside += 1;
        tally.has_newer |= why == Unreadable::Newer;
        Ok(())
    }
}

/// Makes a game the one in progress, if there is none here for it to displace. Gives its key if it did.
async fn resume(batch: &mut Batch<'_>, slug: Slug, id: &str) -> Result<Option<String>, StoreError> {
    let (current, key) = (Key::Current(slug).text(), Key::Game(slug, id).text());
    let our_id: String = document::decode_or_default(batch.get(&current).await?).unwrap_or_default();
    let ours = batch.get(&Key::Game(slug, &our_id).text()).await?.and_then(|text| document::decode::<Save>(text).ok());
    if our_id == id || ours.is_some_and(|save| save.stage != Stage::Fresh) || batch.get(&key).await?.is_none() {
        return Ok(None);
    }
    batch.set(current, document::encode(&id));
    Ok(Some(key))
}
