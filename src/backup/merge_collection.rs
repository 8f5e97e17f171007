//! Adding a collection to the store: not at all if one here holds it, and otherwise as a collection of its own.

use std::collections::{BTreeMap, HashSet};

use super::check::{CheckedCollection, CheckedGame};
use super::merge_game::next_id;
use crate::base::game::Stage;
use crate::saves::collections::{self, Body, Edit, Fault, Head, Item, Kind, Reader, Shelf, Step};
use crate::saves::key::Key;
use crate::saves::store::{Store, StoreError};

const ITEMS_AT_ONCE: usize = 5000;

/// Says whether there is now one more collection in view.
pub async fn add(store: &dyn Store, theirs: &CheckedCollection, games: &[CheckedGame<'_>]) -> Result<bool, StoreError> {
    let Some(head) = &theirs.head else { return Ok(false) };
    let (shelf, items) = (Shelf { store, kind: theirs.kind, unsaved: &[] }, items_of(theirs, head, games));
    loop {
        match add_items(&shelf, &theirs.id, head, &items).await {
            Err(Fault::Store(error)) => return Err(error),
            // Another tab has just taken the id.
            Err(Fault::Gone) => {}
            added => return Ok(added.unwrap_or(false)),
        }
    }
}

/// In order, and as the file's own saves have edited them.
fn items_of(theirs: &CheckedCollection, head: &Head, games: &[CheckedGame]) -> Vec<Item> {
    let mut items: BTreeMap<u32, Item> = theirs.items.iter().map(|item| (item.number, item.clone())).collect();
    for game in games.iter().filter(|game| game.slug == theirs.kind.slug && game.save.stage != Stage::Fresh) {
        if let Some((_, number)) = collections::item_of(&game.id).filter(|item| item.0 == theirs.id)
            && let Some(Item { body: Body::Game(old), .. }) = items.get_mut(&number)
            && let Some(edited) = (theirs.kind.game_of)(&game.save)
        {
            *old = edited;
        }
    }
    head.order.numbers().filter_map(|number| items.remove(&number)).collect()
}

async fn add_items(shelf: &Shelf<'_>, id: &str, head: &Head, items: &[Item]) -> Result<bool, Fault> {
    let (ids, mut tried) = (collections::ids(shelf.store, shelf.kind.slug).await?, vec![id.to_owned()]);
    while let Some(taken) = tried.last().filter(|id| ids.contains(id)) {
        tried.push(next_id(taken));
    }
    for id in &ids {
        let ours = match Reader::open(*shelf, id).await {
            Err(Fault::Store(error)) => return Err(error.into()),
            Ok(ours) if tried.contains(id) || ours.head.name == head.name => ours,
            _ => continue,
        };
        if holds(&ours, items).await? {
            let is_wanted_back = ours.head.binned && !head.binned;
            if is_wanted_back {
                collections::apply(shelf, &Edit { id: id.clone(), step: Step::Bin(false) }).await?;
            }
            return Ok(is_wanted_back);
        }
    }
    collections::put_whole(shelf, &tried[tried.len() - 1], head, items).await.map(|()| true)
}

async fn holds(ours: &Reader<'_>, items: &[Item]) -> Result<bool, StoreError> {
    let mut missing: HashSet<(String, Body)> =
        items.iter().map(|item| (item.name.clone(), item.body.clone())).collect();
    for numbers in ours.numbers().chunks(ITEMS_AT_ONCE) {
        for item in readable(ours.items(numbers).await)?.unwrap_or_default() {
            missing.remove(&(item.name, item.body));
        }
    }
    Ok(missing.is_empty())
}

/// Whether a save is named after an item that is another game here, or that is yet to come. Under that id it would
/// take the item's place.
pub async fn is_stray(store: &dyn Store, kind: Kind, game: &CheckedGame<'_>) -> Result<bool, StoreError> {
    let Some((id, number)) = collections::item_of(&game.id) else { return Ok(false) };
    // Two saves are compared with each other.
    if store.get(&[Key::Game(game.slug, &game.id).text()]).await?[0].is_some() {
        return Ok(false);
    }
    let Some(ours) = readable(Reader::open(Shelf { store, kind, unsaved: &[] }, id).await)? else { return Ok(false) };
    Ok(match readable(ours.items(&[number]).await)?.unwrap_or_default().first() {
        Some(item) => item.game() != (kind.game_of)(&game.save).as_deref(),
        None => number >= ours.head.next,
    })
}

fn readable<T>(read: Result<T, Fault>) -> Result<Option<T>, StoreError> {
    if let Err(Fault::Store(error)) = read { Err(error) } else { Ok(read.ok()) }
}
