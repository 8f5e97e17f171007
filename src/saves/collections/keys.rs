//! Where a collection is stored, and the ids of the saves that its items open as.

use crate::base::game::Slug;
use crate::saves::key::Key;

const GROUP: &str = "caselle.collection.";
const SAVE: &str = "in-";
const ITEMS_ON_A_PAGE: u32 = 100;
const LONGEST_ID: usize = 40;

/// One collection's keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keys<'a> {
    pub slug: Slug,
    pub id: &'a str,
}

impl<'a> Keys<'a> {
    /// The collection that a key belongs to, and its page unless it is the head.
    pub fn parse(key: &'a str, slug: Slug) -> Option<(Self, Option<u32>)> {
        let name = key.strip_prefix(GROUP)?.strip_prefix(slug.0)?.strip_prefix('.')?;
        let (id, page) = match name.split_once('.') {
            Some((id, page)) => (id, Some(page.parse().ok()?)),
            None => (name, None),
        };
        is_id(id).then_some((Self { slug, id }, page))
    }

    pub fn head(self) -> String {
        [GROUP, self.slug.0, ".", self.id].concat()
    }

    /// Begins the keys of its pages.
    pub(super) fn pages(self) -> String {
        self.head() + "."
    }

    /// Begins the keys of its pages' words. Each has a line for an item: its number, a tab and its `Kind::words`.
    pub(super) fn words(self) -> String {
        ["index.c.", self.slug.0, ".", self.id, "."].concat()
    }

    /// Begins the keys of its items' saves.
    pub fn saves(self) -> String {
        Key::Game(self.slug, &[SAVE, self.id, "-"].concat()).text()
    }

    /// Begins the keys of the saves of every collection's items.
    pub fn all_saves(slug: Slug) -> String {
        Key::Game(slug, SAVE).text()
    }
}

/// Letters and digits alone, so that a collection's pages sort straight after its head.
pub(super) fn is_id(id: &str) -> bool {
    (1..=LONGEST_ID).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

pub(super) fn page_of(number: u32) -> u32 {
    number / ITEMS_ON_A_PAGE
}

pub fn save_id(collection: &str, number: u32) -> String {
    [SAVE, collection, "-", &number.to_string()].concat()
}

/// The reverse of `save_id`.
pub fn item_of(save_id: &str) -> Option<(&str, u32)> {
    let (collection, number) = save_id.strip_prefix(SAVE)?.split_once('-')?;
    Some((collection, number.parse().ok()?))
}
