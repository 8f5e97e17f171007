//! What a collection stores. `docs/formats.md` gives the format.

use serde::{Deserialize, Serialize};

use crate::base::game::Slug;
use crate::saves::document::Unreadable;
use crate::saves::save::Save;
use crate::saves::store::StoreError;

/// What a game tells the store about its collections.
#[derive(Clone, Copy)]
pub struct Kind {
    pub slug: Slug,
    /// The text that a search by words looks through, on one line.
    pub words: fn(&Item) -> String,
    /// Whether a packed game can be replayed.
    pub is_sound: fn(&str) -> bool,
    /// The packed game that a save holds.
    pub game_of: fn(&Save) -> Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    Store(StoreError),
    /// The collection or the item is not there, or no longer.
    Gone,
    Unreadable(Unreadable),
    /// More than `MOST_ITEMS` or `MOST_MEGABYTES`.
    TooLarge,
}

impl From<StoreError> for Fault {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<Unreadable> for Fault {
    fn from(why: Unreadable) -> Self {
        Self::Unreadable(why)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Head {
    pub name: String,
    pub order: Order,
    /// The number of the next item. None is used twice, because a save may still be named after it.
    pub next: u32,
    /// The size of all the items.
    pub bytes: u64,
    pub binned: bool,
}

/// Items' numbers, as runs: the first number of each, and its length.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order(Vec<(u32, u32)>);

impl Order {
    pub fn of(numbers: impl IntoIterator<Item = u32>) -> Self {
        let mut runs: Vec<(u32, u32)> = Vec::new();
        for number in numbers {
            match runs.last_mut() {
                Some((first, length)) if first.checked_add(*length) == Some(number) => *length += 1,
                _ => runs.push((number, 1)),
            }
        }
        Self(runs)
    }

    pub fn count(&self) -> u32 {
        self.0.iter().fold(0, |count, run| count.saturating_add(run.1))
    }

    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        self.0.iter().flat_map(|&(first, length)| first..first.saturating_add(length))
    }

    /// How many items come before the one with this number.
    pub fn place(&self, number: u32) -> Option<u32> {
        let mut before: u32 = 0;
        for &(first, length) in &self.0 {
            match number.checked_sub(first) {
                Some(offset) if offset < length => return before.checked_add(offset),
                _ => before = before.checked_add(length)?,
            }
        }
        None
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub number: u32,
    /// It may be empty.
    pub name: String,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Body {
    /// A packed game.
    Game(String),
    /// The text of a game that could not be read.
    Text(String),
}

impl Item {
    /// It gets its number when it enters a collection.
    pub fn new(name: String, body: Body) -> Self {
        Self { number: 0, name, body }
    }

    pub fn game(&self) -> Option<&str> {
        if let Body::Game(game) = &self.body { Some(game) } else { None }
    }

    pub(super) fn bytes(&self) -> u64 {
        let (Body::Game(text) | Body::Text(text)) = &self.body;
        (text.len() + self.name.len()) as u64
    }
}
