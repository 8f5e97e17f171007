//! A game's collections in a store, and the saves in which their items have been edited.

use std::collections::BTreeMap;

use super::format::Kind;
use super::keys::Keys;
use crate::base::game::Stage;
use crate::saves::batch::Batch;
use crate::saves::document;
use crate::saves::save::Save;
use crate::saves::store::{Store, StoreError, Stored, all_keys};

#[derive(Clone, Copy)]
pub struct Shelf<'a> {
    pub store: &'a dyn Store,
    pub kind: Kind,
    /// The items' saves that the store has yet to take, the oldest first.
    pub unsaved: &'a [Stored],
}

impl Shelf<'_> {
    pub fn keys<'a>(&self, id: &'a str) -> Keys<'a> {
        Keys { slug: self.kind.slug, id }
    }

    /// The packed games of the items that have been edited, by number. They take the place of the pages' own.
    pub(super) async fn edited(&self, batch: &mut Batch<'_>, id: &str) -> Result<BTreeMap<u32, String>, StoreError> {
        let prefix = self.keys(id).saves();
        let (keys, mut edited) = (all_keys(self.store, &prefix).await?, BTreeMap::new());
        let mut note = |key: &str, text: &str| {
            let save = document::decode::<Save>(text).ok().filter(|save| save.stage != Stage::Fresh)?;
            edited.insert(key.strip_prefix(&prefix)?.parse().ok()?, (self.kind.game_of)(&save)?)
        };
        if !keys.is_empty() {
            batch.fetch(keys.clone()).await?;
        }
        for key in &keys {
            note(key, batch.get(key).await?.unwrap_or_default());
        }
        for (key, text) in self.unsaved {
            note(key, text);
        }
        Ok(edited)
    }
}
