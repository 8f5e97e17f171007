//! The list of recent games, read from the index only as far as it is needed, and searched.

use std::cell::RefCell;
use std::rc::Rc;

use super::index::{Group, Summary};
use super::key::Key;
use super::library::Library;
use super::store::KEYS_AT_ONCE;
use crate::base::game::Slug;

/// The first read is short, so that the list opens at once.
const FIRST_KEYS: u32 = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// A row must have each of these words.
    pub search: String,
    /// `None` for every game.
    pub slug: Option<Slug>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The key in the index, which `Summary::parse` reads.
    pub key: String,
    pub thumbnail: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Found {
    pub rows: Vec<Row>,
    pub has_more: bool,
}

struct Known {
    key: String,
    slug: Slug,
    /// All that the row shows, as `fold` spells it.
    words: String,
}

/// What has been read of one group, the latest first.
#[derive(Default)]
struct Part {
    rows: Vec<Known>,
    /// The last key that the store gave.
    after: String,
    is_whole: bool,
}

/// It shows the store as it was, so make another when that changes.
pub struct Listing {
    library: Rc<Library>,
    /// The words that a row shows.
    describe: Box<dyn Fn(Summary) -> String>,
    /// The keys of the games that the store has yet to take, whose stored rows are out of date.
    unsaved: Vec<String>,
    underway: RefCell<Part>,
    set_aside: RefCell<Part>,
    finished: RefCell<Part>,
}

/// Spells alike what a player would type alike.
fn fold(text: &str) -> String {
    let (mut folded, mut rest) = (String::with_capacity(text.len()), text);
    // Most of a title is ASCII, which is copied in runs.
    while let Some(at) = rest.bytes().position(|byte| !byte.is_ascii()) {
        folded.push_str(&rest[..at]);
        let mut letters = rest[at..].chars();
        match letters.next().unwrap_or_default() {
            '–' | '—' => folded.push('-'),
            '×' => folded.push('x'),
            // It parts a row's details, and is not among its words.
            '·' => folded.push(' '),
            '’' => folded.push('\''),
            '½' => folded.push_str("1/2"),
            'İ' | 'ı' => folded.push('i'),
            'ё' | 'Ё' => folded.push('е'),
            letter => folded.extend(letter.to_lowercase()),
        }
        rest = letters.as_str();
    }
    folded.push_str(rest);
    folded.make_ascii_lowercase();
    folded
}

impl Listing {
    pub fn new(library: Rc<Library>, describe: Box<dyn Fn(Summary) -> String>) -> Self {
        let [underway, set_aside, finished] = Default::default();
        let mut listing = Self { library, describe, unsaved: Vec::new(), underway, set_aside, finished };
        for (key, _) in listing.library.unsaved("index.").into_iter().rev() {
            let Some(group) = Group::ALL.into_iter().find(|group| key.starts_with(group.prefix())) else { continue };
            let game = Summary::parse(&key, listing.library.slugs).map(|row| Key::Game(row.slug, row.id).text());
            listing.part(group).borrow_mut().rows.extend(listing.known(key));
            listing.unsaved.extend(game);
        }
        listing
    }

    fn known(&self, key: String) -> Option<Known> {
        let summary = Summary::parse(&key, self.library.slugs)?;
        if !self.unsaved.is_empty() && self.unsaved.contains(&Key::Game(summary.slug, summary.id).text()) {
            return None;
        }
        Some(Known { slug: summary.slug, words: fold(&(self.describe)(summary)), key })
    }

    /// Reads on in a group. Several callers may do so at once.
    async fn read_more(&self, group: Group) {
        let part = self.part(group);
        let after = part.borrow().after.clone();
        let (from, limit) = if after.is_empty() { (group.prefix(), FIRST_KEYS) } else { (&*after, KEYS_AT_ONCE) };
        let keys = self.library.store.keys(group.prefix(), from, limit).await.unwrap_or_default();
        let mut part = part.borrow_mut();
        if part.after == after {
            part.is_whole = keys.len() < limit as usize;
            part.after = keys.last().cloned().unwrap_or(after);
            part.rows.extend(keys.into_iter().filter_map(|key| self.known(key)));
        }
    }

    fn part(&self, group: Group) -> &RefCell<Part> {
        match group {
            Group::Underway => &self.underway,
            Group::SetAside => &self.set_aside,
            Group::Finished => &self.finished,
        }
    }

    /// Reads the rest of a group for as long as it `is_wanted`, so that a search need not wait for it.
    pub async fn read_ahead(&self, group: Group, is_wanted: &dyn Fn() -> bool) {
        while is_wanted() && !self.part(group).borrow().is_whole {
            self.read_more(group).await;
        }
    }

    /// The first `limit` rows of a group that pass the filter. It gives up with `None` once it is not `is_wanted`.
    pub async fn find(
        &self,
        group: Group,
        filter: &Filter,
        limit: usize,
        is_wanted: &dyn Fn() -> bool,
    ) -> Option<Found> {
        let search = fold(&filter.search);
        let words: Vec<&str> = search.split_whitespace().collect();
        let passes = |row: &&Known| {
            filter.slug.is_none_or(|slug| slug == row.slug) && words.iter().all(|word| row.words.contains(word))
        };
        let (mut keys, mut searched) = (Vec::new(), 0);
        loop {
            {
                let Part { rows, is_whole, .. } = &*self.part(group).borrow();
                let new = &rows[std::mem::replace(&mut searched, rows.len())..];
                keys.extend(new.iter().filter(passes).take(limit + 1 - keys.len()).map(|row| row.key.clone()));
                if *is_whole || keys.len() > limit {
                    break;
                }
            }
            self.read_more(group).await;
            is_wanted().then_some(())?;
        }
        let has_more = keys.len() > limit;
        keys.truncate(limit);
        let thumbnails = self.library.get_all(&keys).await.into_iter().map(Option::unwrap_or_default);
        let rows = keys.into_iter().zip(thumbnails).map(|(key, thumbnail)| Row { key, thumbnail }).collect();
        Some(Found { rows, has_more })
    }
}
