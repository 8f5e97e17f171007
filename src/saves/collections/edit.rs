//! The changes to a collection. Each is one transaction, and gives the change that undoes it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::draft::Draft;
use super::format::{Fault, Head, Item, Order};
use super::shelf::Shelf;
use crate::saves::batch::Batch;
use crate::saves::store::{StoreError, all_keys};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    /// The collection's.
    pub id: String,
    pub step: Step,
}

/// A place counts from 0, and one beyond the end is the end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    /// Only what every step does first: takes in the items' edited saves.
    Fold,
    Create {
        name: String,
        items: Vec<Item>,
    },
    Append(Vec<Item>),
    Remove(Order),
    /// Puts removed items back at their places, under their own numbers.
    Restore(Vec<(u32, Item)>),
    RenameItem {
        number: u32,
        name: String,
    },
    Reorder {
        number: u32,
        place: u32,
    },
    /// To the end of another collection, or `back` to the place that it had there, as this item.
    Move {
        number: u32,
        to: String,
        back: Option<(u32, Item)>,
    },
    Rename(String),
    /// Into the bin, or out of it.
    Bin(bool),
}

pub async fn apply(shelf: &Shelf<'_>, edit: &Edit) -> Result<Edit, Fault> {
    retrying(shelf, async |batch| write(shelf, batch, edit).await).await
}

/// Deletes a collection that is in the bin. Its items' edited saves stay among the recent games.
pub async fn destroy(shelf: &Shelf<'_>, id: &str) -> Result<(), Fault> {
    let keys = shelf.keys(id);
    let remove = async |batch: &mut Batch<'_>| {
        if !Head::decode(batch.get(&keys.head()).await?.ok_or(Fault::Gone)?)?.binned {
            return Err(Fault::Gone);
        }
        batch.remove(keys.head());
        for prefix in [keys.pages(), keys.words()] {
            all_keys(shelf.store, &prefix).await?.into_iter().for_each(|key| batch.remove(key));
        }
        Ok(())
    };
    retrying(shelf, remove).await
}

/// Stores a collection from a backup under an id that is free. Its items keep their numbers.
pub async fn put_whole(shelf: &Shelf<'_>, id: &str, head: &Head, items: &[Item]) -> Result<(), Fault> {
    let put = async |batch: &mut Batch<'_>| {
        let mut draft = Draft::create(shelf, batch, id).await?;
        // A save may have outlived a later state of the collection, and must not pass for a new item's.
        let saves = all_keys(shelf.store, &shelf.keys(id).saves()).await?;
        let used = saves.iter().filter_map(|key| key.rsplit('-').next()?.parse::<u32>().ok()?.checked_add(1));
        (draft.head.next, draft.head.binned) = (used.fold(head.next, u32::max), head.binned);
        draft.rename(&head.name);
        for item in items {
            draft.numbers.push(item.number);
            draft.put(batch, item.clone()).await?;
        }
        draft.write(batch).await
    };
    retrying(shelf, put).await
}

async fn retrying<T>(shelf: &Shelf<'_>, work: impl AsyncFn(&mut Batch<'_>) -> Result<T, Fault>) -> Result<T, Fault> {
    loop {
        let mut batch = Batch::new(shelf.store);
        let answer = work(&mut batch).await?;
        match batch.commit().await {
            Err(StoreError::Conflict) => {}
            committed => return Ok(committed.map(|()| answer)?),
        }
    }
}

async fn write(shelf: &Shelf<'_>, batch: &mut Batch<'_>, Edit { id, step }: &Edit) -> Result<Edit, Fault> {
    let mut draft = match step {
        Step::Create { .. } => Draft::create(shelf, batch, id).await?,
        _ => Draft::open(shelf, batch, id).await?,
    };
    let inverse = match step {
        Step::Fold => Step::Fold,
        Step::Create { name, items } => {
            draft.rename(name);
            append(&mut draft, batch, items).await?;
            Step::Bin(true)
        }
        Step::Append(items) => Step::Remove(append(&mut draft, batch, items).await?),
        Step::Remove(order) => Step::Restore(remove(&mut draft, batch, order.numbers().collect()).await?),
        Step::Restore(items) => Step::Remove(restore(&mut draft, batch, items).await?),
        &Step::RenameItem { number, ref name } => {
            let old = draft.take(batch, number).await?.ok_or(Fault::Gone)?;
            draft.put(batch, Item { number, name: name.trim().to_owned(), body: old.body }).await?;
            Step::RenameItem { number, name: old.name }
        }
        &Step::Reorder { number, place } => {
            let old = draft.place(number)?;
            draft.numbers.remove(old);
            draft.list(number, place);
            Step::Reorder { number, place: old as u32 }
        }
        Step::Move { to, .. } if to == id => Step::Fold,
        Step::Move { number, to, back } => {
            let left = remove(&mut draft, batch, [*number].into()).await?.pop().ok_or(Fault::Gone)?;
            let number = receive(Draft::open(shelf, batch, to).await?, batch, left.1.clone(), back.as_ref()).await?;
            draft.write(batch).await?;
            return Ok(Edit { id: to.clone(), step: Step::Move { number, to: id.clone(), back: Some(left) } });
        }
        Step::Rename(name) => Step::Rename(draft.rename(name)),
        &Step::Bin(binned) => Step::Bin(std::mem::replace(&mut draft.head.binned, binned)),
    };
    draft.write(batch).await?;
    Ok(Edit { id: id.clone(), step: inverse })
}

async fn append(draft: &mut Draft<'_>, batch: &mut Batch<'_>, items: &[Item]) -> Result<Order, Fault> {
    let first = draft.head.next;
    for item in items {
        let number = draft.new_number()?;
        draft.numbers.push(number);
        draft.put(batch, Item { number, ..item.clone() }).await?;
        draft.check_size()?;
    }
    Ok(Order::of(first..draft.head.next))
}

/// Gives the items with the places that they had, the first first.
async fn remove(
    draft: &mut Draft<'_>,
    batch: &mut Batch<'_>,
    numbers: BTreeSet<u32>,
) -> Result<Vec<(u32, Item)>, Fault> {
    let mut removed = Vec::new();
    for (place, number) in (0..).zip(std::mem::take(&mut draft.numbers)) {
        if numbers.contains(&number) {
            removed.extend(draft.take(batch, number).await?.map(|item| (place, item)));
        } else {
            draft.numbers.push(number);
        }
    }
    Ok(removed)
}

async fn restore(draft: &mut Draft<'_>, batch: &mut Batch<'_>, items: &[(u32, Item)]) -> Result<Order, Fault> {
    let mut restored = Vec::new();
    for (place, item) in items {
        if item.number < draft.head.next && draft.put(batch, item.clone()).await? {
            draft.list(item.number, *place);
            restored.push(item.number);
        }
    }
    draft.check_size().map(|()| Order::of(restored))
}

/// The other half of a move. Gives the item's number there.
async fn receive(
    mut draft: Draft<'_>,
    batch: &mut Batch<'_>,
    item: Item,
    back: Option<&(u32, Item)>,
) -> Result<u32, Fault> {
    // A game that was edited while it was away must not meet the save that it left behind.
    let number = match back {
        Some((_, old)) if old.body == item.body && !draft.numbers.contains(&old.number) => old.number,
        _ => draft.new_number()?,
    };
    restore(&mut draft, batch, &[(back.map_or(u32::MAX, |back| back.0), Item { number, ..item })]).await?;
    draft.write(batch).await.map(|()| number)
}
