//! Deleting a game at the player's word, and undoing that.

use super::batch::Batch;
use super::change::{Change, GameChange};
use super::document;
use super::index::{self, Summary};
use super::key::{Key, Slot};
use super::library::Library;
use super::save::Save;
use super::store::{StoreError, Stored};
use super::tab::{Notice, StoreEvent};
use crate::base::game::Slug;

/// All that it takes to bring a deleted game back.
#[derive(Clone, Debug)]
pub struct Deleted(Change);

/// `row` is the game's key in the index. `None` if there was nothing to delete, or the store would not.
pub async fn delete(library: &Library, row: &str) -> Option<Deleted> {
    let Summary { slug, id, .. } = Summary::parse(row, library.slugs)?;
    let key = Key::Game(slug, id).text();
    let mut texts = library.get_all(&[key.clone(), row.to_owned()]).await.into_iter();
    let (text, thumbnail) = (texts.next()?, texts.next()?.unwrap_or_default());
    let was_unsaved = library.has_unsaved(&key);
    // First, so that no tab takes the game's absence for a loss and saves it again.
    library.announce(StoreEvent::Deleted(key.clone())).await;
    let mut removed = Err(StoreError::Conflict);
    while removed == Err(StoreError::Conflict) {
        removed = remove(library, slug, id, row).await;
    }
    library.announce(StoreEvent::Changed).await;
    // There may be room now for what was refused.
    library.retry();
    let text = text.filter(|_| removed.is_ok() || was_unsaved)?;
    Some(Deleted(restoration(library, slug, id, text, (row.to_owned(), thumbnail))))
}

async fn remove(library: &Library, slug: Slug, id: &str, row: &str) -> Result<(), StoreError> {
    let (mut batch, key) = (Batch::new(&*library.store), Key::Game(slug, id).text());
    // Its place among the tries at its board stays, or deleting would make the next try a first one.
    if let Some(Ok(save)) = batch.get(&key).await?.map(document::decode::<Save>)
        && let Some(latest_row) = index::row(slug, id, &save)
    {
        batch.remove(latest_row);
    }
    batch.remove(key);
    batch.remove(row.to_owned());
    batch.commit().await
}

fn restoration(library: &Library, slug: Slug, id: &str, text: String, (row, thumbnail): Stored) -> Change {
    let key = Key::Game(slug, id).text();
    match document::decode(&text) {
        Ok(save) if !row.starts_with(index::Group::SetAside.prefix()) => {
            let fork_key = Key::Game(slug, &Slot::of(id).new_id(library.tab.fresh_seed())).text();
            Change { game: Some(GameChange { key, fork_key, base: None, save, thumbnail }), ..Change::default() }
        }
        _ => Change::of_values(vec![(key, text), (row, thumbnail)]),
    }
}

pub fn undo(library: &Library, Deleted(change): Deleted) {
    library.submit(change);
    library.tab.notify(Notice::Changed);
}
