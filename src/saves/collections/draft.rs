//! A collection as one transaction changes it.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::format::{Body, Fault, Head, Item, Kind, Order};
use super::keys::{self, Keys, page_of};
use super::shelf::Shelf;
use crate::saves::batch::Batch;
use crate::saves::document::{self, Unreadable};

pub const MOST_ITEMS: u32 = 250_000;
/// As stored. A larger collection could make a backup file that is too large to import.
pub const MOST_MEGABYTES: u32 = 180;
const LONGEST_NAME: usize = 100;

impl Head {
    /// Checks that it names no item twice, and none that is yet to come.
    pub fn decode(text: &str) -> Result<Self, Unreadable> {
        let head: Self = document::decode(text)?;
        let mut numbers: Vec<u32> = head.order.numbers().take(MOST_ITEMS as usize).collect();
        numbers.sort_unstable();
        numbers.dedup();
        let is_sound = numbers.len() == head.order.count() as usize && numbers.last() < Some(&head.next);
        is_sound.then_some(head).ok_or(Unreadable::Damaged)
    }
}

pub(super) struct Draft<'a> {
    kind: Kind,
    keys: Keys<'a>,
    pub head: Head,
    /// The head's order, spelt out.
    pub numbers: Vec<u32>,
    /// The pages that have been looked at, as they were read. Those from `first_new_page` on need no reading.
    pages: BTreeMap<u32, (Option<String>, Vec<Item>)>,
    first_new_page: u32,
}

impl<'a> Draft<'a> {
    fn new(shelf: &Shelf, id: &'a str, head: Head) -> Self {
        let first_new_page = head.next.checked_sub(1).map_or(0, |last| page_of(last) + 1);
        let numbers = head.order.numbers().collect();
        Self { kind: shelf.kind, keys: shelf.keys(id), head, numbers, pages: BTreeMap::new(), first_new_page }
    }

    /// An empty collection, under an id that is free.
    pub async fn create(shelf: &Shelf<'_>, batch: &mut Batch<'_>, id: &'a str) -> Result<Self, Fault> {
        if !keys::is_id(id) || batch.get(&shelf.keys(id).head()).await?.is_some() {
            return Err(Fault::Gone);
        }
        Ok(Self::new(shelf, id, Head::default()))
    }

    /// A stored collection, with its edited saves folded in.
    pub async fn open(shelf: &Shelf<'_>, batch: &mut Batch<'_>, id: &'a str) -> Result<Self, Fault> {
        let head = Head::decode(batch.get(&shelf.keys(id).head()).await?.ok_or(Fault::Gone)?)?;
        let mut draft = Self::new(shelf, id, head);
        for (number, game) in shelf.edited(batch, id).await? {
            if let Some(item) = draft.take(batch, number).await? {
                let is_new = item.game().is_some_and(|old| old != game) && (shelf.kind.is_sound)(&game);
                draft.put(batch, if is_new { Item { body: Body::Game(game), ..item } } else { item }).await?;
            }
        }
        Ok(draft)
    }

    /// Gives the name that it had.
    pub fn rename(&mut self, name: &str) -> String {
        std::mem::replace(&mut self.head.name, name.trim().chars().take(LONGEST_NAME).collect())
    }

    pub fn place(&self, number: u32) -> Result<usize, Fault> {
        self.numbers.iter().position(|&other| other == number).ok_or(Fault::Gone)
    }

    pub fn new_number(&mut self) -> Result<u32, Fault> {
        let after = self.head.next.checked_add(1).ok_or(Fault::TooLarge)?;
        Ok(std::mem::replace(&mut self.head.next, after))
    }

    /// Puts a number into the order, at the end if `place` is beyond it.
    pub fn list(&mut self, number: u32, place: u32) {
        self.numbers.insert(self.numbers.len().min(place as usize), number);
    }

    async fn page(&mut self, batch: &mut Batch<'_>, number: u32) -> Result<&mut Vec<Item>, Fault> {
        let page = page_of(number);
        let (_, items) = match self.pages.entry(page) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(free) if page >= self.first_new_page => free.insert((None, Vec::new())),
            Entry::Vacant(free) => {
                let text = batch.get(&format!("{}{page}", self.keys.pages())).await?;
                free.insert((text.map(str::to_owned), document::decode_or_default(text)?))
            }
        };
        Ok(items)
    }

    /// Takes an item off its page. The order stays.
    pub async fn take(&mut self, batch: &mut Batch<'_>, number: u32) -> Result<Option<Item>, Fault> {
        let page = self.page(batch, number).await?;
        let item = page.iter().position(|item| item.number == number).map(|index| page.remove(index));
        self.head.bytes = self.head.bytes.saturating_sub(item.as_ref().map_or(0, Item::bytes));
        Ok(item)
    }

    /// Puts an item on its page, unless its number is taken. Says whether it did. The order stays.
    pub async fn put(&mut self, batch: &mut Batch<'_>, item: Item) -> Result<bool, Fault> {
        let (bytes, page) = (item.bytes(), self.page(batch, item.number).await?);
        let Err(index) = page.binary_search_by_key(&item.number, |other| other.number) else { return Ok(false) };
        page.insert(index, item);
        self.head.bytes = self.head.bytes.saturating_add(bytes);
        Ok(true)
    }

    /// For after an item has been added.
    pub fn check_size(&self) -> Result<(), Fault> {
        let fits = self.numbers.len() <= MOST_ITEMS as usize && self.head.bytes <= u64::from(MOST_MEGABYTES) << 20;
        fits.then_some(()).ok_or(Fault::TooLarge)
    }

    /// Writes whatever has changed.
    pub async fn write(self, batch: &mut Batch<'_>) -> Result<(), Fault> {
        let head = document::encode(&Head { order: Order::of(self.numbers), ..self.head });
        if batch.get(&self.keys.head()).await? != Some(&head) {
            batch.set(self.keys.head(), head);
        }
        for (page, (old, items)) in self.pages {
            let text = (!items.is_empty()).then(|| document::encode(&items));
            if text != old {
                let words = text.is_some().then(|| words_of(self.kind, &items));
                batch.writes.push((format!("{}{page}", self.keys.pages()), text));
                batch.writes.push((format!("{}{page}", self.keys.words()), words));
            }
        }
        Ok(())
    }
}

/// See `Keys::words`.
pub(super) fn words_of(kind: Kind, items: &[Item]) -> String {
    items.iter().map(|item| format!("{}\t{}\n", item.number, (kind.words)(item))).collect()
}
