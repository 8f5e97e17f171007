//! Reading a collection, a few pages at a time.

use std::collections::{BTreeMap, BTreeSet};

use super::draft::words_of;
use super::edit::{self, Edit, Step};
use super::format::{Body, Fault, Head, Item, Order};
use super::keys::{self, page_of};
use super::shelf::Shelf;
use crate::saves::batch::Batch;
use crate::saves::document;

const WORD_PAGES_AT_ONCE: usize = 200;

pub struct Reader<'a> {
    shelf: Shelf<'a>,
    pub head: Head,
    place: Place<'a>,
}

enum Place<'a> {
    /// With `Shelf::edited`, which a full store may have kept out of the pages.
    Stored { id: &'a str, edited: BTreeMap<u32, String> },
    /// Numbered from 0.
    Memory(Vec<Item>),
}

impl<'a> Reader<'a> {
    /// First folds the edited saves into the pages, if the store has room.
    pub async fn open(shelf: Shelf<'a>, id: &'a str) -> Result<Self, Fault> {
        let mut batch = Batch::new(shelf.store);
        let key = keys::is_id(id).then(|| shelf.keys(id).head()).ok_or(Fault::Gone)?;
        let head = Head::decode(batch.get(&key).await?.ok_or(Fault::Gone)?)?;
        let edited = shelf.edited(&mut batch, id).await?;
        if !edited.is_empty() {
            let _ = edit::apply(&shelf, &Edit { id: id.to_owned(), step: Step::Fold }).await;
        }
        Ok(Self { shelf, head, place: Place::Stored { id, edited } })
    }

    /// A collection that is not in the store.
    pub fn of_items(shelf: Shelf<'a>, name: String, items: Vec<Item>) -> Self {
        let items: Vec<Item> = (0..).zip(items).map(|(number, item)| Item { number, ..item }).collect();
        let (next, bytes) = (items.len() as u32, items.iter().map(Item::bytes).sum());
        Self {
            shelf,
            head: Head { name, order: Order::of(0..next), next, bytes, binned: false },
            place: Place::Memory(items),
        }
    }

    pub fn numbers(&self) -> Vec<u32> {
        self.head.order.numbers().collect()
    }

    /// The items with these numbers, in that order, without any that another tab has just removed.
    pub async fn items(&self, numbers: &[u32]) -> Result<Vec<Item>, Fault> {
        let (id, edited) = match &self.place {
            Place::Stored { id, edited } => (id, edited),
            Place::Memory(items) => {
                return Ok(numbers.iter().filter_map(|&n| items.get(n as usize).cloned()).collect());
            }
        };
        let mut found = BTreeMap::new();
        for text in self.read(&self.shelf.keys(id).pages(), &pages_of(numbers)).await?.into_iter().flatten() {
            found.extend(document::decode::<Vec<Item>>(&text)?.into_iter().map(|item| (item.number, item)));
        }
        let with_edits = |item: Item| match edited.get(&item.number) {
            Some(game) if item.game().is_some_and(|old| old != game) && (self.shelf.kind.is_sound)(game) => {
                Item { body: Body::Game(game.clone()), ..item }
            }
            _ => item,
        };
        Ok(numbers.iter().filter_map(|number| found.remove(number)).map(with_edits).collect())
    }

    /// In order, the numbers of the items whose `Kind::words` have all of these.
    pub async fn with_words(&self, words: &[String]) -> Result<Vec<u32>, Fault> {
        let (mut numbers, mut found) = (self.numbers(), BTreeSet::new());
        let mut look_through = |text: &str| {
            let lines = text.lines().filter_map(|line| line.split_once('\t'));
            let matches = lines.filter(|line| words.iter().all(|word| line.1.contains(word)));
            found.extend(matches.filter_map(|line| line.0.parse::<u32>().ok()));
        };
        match &self.place {
            _ if words.is_empty() => return Ok(numbers),
            Place::Memory(items) => look_through(&words_of(self.shelf.kind, items)),
            Place::Stored { id, .. } => {
                for pages in pages_of(&numbers).chunks(WORD_PAGES_AT_ONCE) {
                    let texts = self.read(&self.shelf.keys(id).words(), pages).await?;
                    texts.iter().flatten().for_each(|text| look_through(text));
                }
            }
        }
        numbers.retain(|number| found.contains(number));
        Ok(numbers)
    }

    async fn read(&self, prefix: &str, pages: &[u32]) -> Result<Vec<Option<String>>, Fault> {
        let keys: Vec<String> = pages.iter().map(|page| format!("{prefix}{page}")).collect();
        Ok(self.shelf.store.get(&keys).await?)
    }
}

fn pages_of(numbers: &[u32]) -> Vec<u32> {
    let mut pages: Vec<u32> = numbers.iter().copied().map(page_of).collect();
    pages.sort_unstable();
    pages.dedup();
    pages
}
