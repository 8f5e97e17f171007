//! Progress in a game's lessons, as numbers whose meaning is the game's. None is ever taken back.

use super::change::Change;
use super::document;
use super::key::Key;
use super::library::Library;
use super::tab::Notice;
use crate::base::game::Slug;

pub async fn read(library: &Library, slug: Slug) -> Vec<u32> {
    library.read(Key::Learnt(slug)).await
}

pub fn reach(library: &Library, slug: Slug, milestone: u32) {
    library.submit(Change::of_values(vec![(Key::Learnt(slug).text(), document::encode(&[milestone]))]));
    library.tab.notify(Notice::Changed);
}
