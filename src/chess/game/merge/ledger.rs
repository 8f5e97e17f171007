//! Which items of a game have been removed, so that a late or repeated link brings none of them back.

use std::collections::{BTreeMap, BTreeSet};

use crate::base::pack;

/// An item's fingerprint. See `items.rs`.
pub type Key = u64;
pub const KEY_BYTES: usize = 5;

/// A count for each item, which is odd while it is there and even once it is removed. It starts at 1, and only the
/// counts above 1 are held.
#[derive(Default)]
pub struct Ledger(BTreeMap<Key, u8>);

impl Ledger {
    /// Whatever is not a whole entry is passed over, which at worst brings a removed item back.
    pub fn read(text: &str) -> Self {
        let mut ledger = Self::default();
        for [key @ .., count] in pack::from_text(text).unwrap_or_default().as_chunks::<{ KEY_BYTES + 1 }>().0 {
            ledger.raise(key.iter().fold(0, |key, &byte| key << 8 | Key::from(byte)), *count);
        }
        ledger
    }

    pub fn write(&self) -> String {
        let entries = self.0.iter().map(|(key, &count)| (key << 8 | Key::from(count)).to_be_bytes());
        pack::to_text(&entries.flat_map(|entry| entry.into_iter().skip(7 - KEY_BYTES)).collect::<Vec<_>>())
    }

    pub fn is_live(&self, key: Key) -> bool {
        self.count(key) % 2 == 1
    }

    /// The greater count is the later word on an item.
    pub fn absorb(&mut self, other: &Self) {
        for (&key, &count) in &other.0 {
            self.raise(key, count);
        }
    }

    /// Enters that of the items `before`, only those `now` are still there.
    pub fn update(&mut self, before: &BTreeSet<Key>, now: &BTreeSet<Key>) {
        for &key in before.iter().chain(now) {
            if self.is_live(key) != now.contains(&key) {
                // The last count is odd, so an item that reaches it is kept.
                self.raise(key, self.count(key).saturating_add(1));
            }
        }
    }

    fn count(&self, key: Key) -> u8 {
        self.0.get(&key).copied().unwrap_or(1)
    }

    fn raise(&mut self, key: Key, count: u8) {
        if count > self.count(key) {
            self.0.insert(key, count);
        }
    }
}
