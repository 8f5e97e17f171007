//! Finished games by level, and the days whose daily puzzle was solved.

use super::document;
use super::key::{Key, Slot};
use super::library::Library;
use super::store::{self, Stored};
pub use super::values::Entry;
use crate::base::calendar::Day;
use crate::base::game::{Score, Slug};
use crate::base::stopwatch::Millis;

/// So much of a level is read in one task.
const BYTES_AT_ONCE: usize = 300_000;

/// One level's finished games, the oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results(pub Vec<Entry>);

/// The values that enter a finished game in its level's results and, if it was a daily puzzle, among the solved days.
pub fn values(slug: Slug, id: &str, score: &Score, when: Millis, today: Option<Day>) -> Vec<Stored> {
    let (&Score { won, time, moves, .. }, mut values) = (score, Vec::new());
    if let Some(level) = &score.level {
        let entry = Entry { id: id.to_owned(), when, won, time, moves };
        values.push((Key::Results(slug, level, entry.bucket()).text(), document::encode(&vec![entry])));
    }
    if let (Slot::Daily(day), true) = (Slot::of(id), won) {
        let key = if today == Some(day) { Key::Daily(slug) } else { Key::Late(slug) };
        values.push((key.text(), document::encode(&vec![day])));
    }
    values
}

/// The keys that hold results: those of one level, or with `None` of all.
async fn keys(library: &Library, slug: Slug, level: Option<&str>) -> Vec<String> {
    let prefix = Key::results_prefix(slug, level);
    let unsaved = library.unsaved(&prefix);
    let mut keys = store::all_keys(&*library.store, &prefix).await.unwrap_or_default();
    for (key, _) in unsaved {
        if !keys.contains(&key) {
            keys.push(key);
        }
    }
    keys
}

/// Hands over a level's results in parts, in no order.
async fn read_parts(library: &Library, slug: Slug, level: &str, take: &mut dyn FnMut(Vec<Entry>)) {
    let keys = keys(library, slug, Some(level)).await;
    let (mut rest, mut count) = (&keys[..], 1);
    while !rest.is_empty() {
        let some = rest.split_off(..count.min(rest.len())).unwrap_or_default();
        let (mut part, mut longest) = (Vec::new(), 1);
        for text in library.get_all(some).await.iter().flatten() {
            longest = longest.max(text.len());
            part.append(&mut document::decode(text).unwrap_or_default());
        }
        take(part);
        // A level's keys hold about as much as each other.
        count = (BYTES_AT_ONCE / longest).max(1);
    }
}

pub async fn read(library: &Library, slug: Slug, level: &str) -> Results {
    let mut all: Vec<Entry> = Vec::new();
    // Sorting as the parts come is a merge each time, where one sort at the end could hold up the page.
    let mut merge = |mut part: Vec<Entry>| {
        part.sort_by_key(|entry| entry.when);
        let mut earlier = std::mem::take(&mut all).into_iter().peekable();
        all.reserve(earlier.len() + part.len());
        for entry in part {
            all.extend(std::iter::from_fn(|| earlier.next_if(|known| known.when <= entry.when)));
            all.push(entry);
        }
        all.extend(earlier);
    };
    read_parts(library, slug, level, &mut merge).await;
    Results(all)
}

/// Whether this game beat every other win of its level. It may have been entered already, or be about to be.
pub async fn is_best(library: &Library, slug: Slug, id: &str, score: &Score) -> bool {
    let (Some(level), true) = (&score.level, score.won) else { return false };
    let (mut counts, mut to_beat) = (true, None);
    let mut compare = |part: Vec<Entry>| {
        for entry in part {
            if entry.id == id {
                counts = entry.won && entry.time == score.time;
            } else if entry.won && to_beat.is_none_or(|time| entry.time < time) {
                to_beat = Some(entry.time);
            }
        }
    };
    read_parts(library, slug, level, &mut compare).await;
    counts && to_beat.is_some_and(|time| score.time < time)
}

/// The levels that have results.
pub async fn levels(library: &Library, slug: Slug) -> Vec<String> {
    let mut levels: Vec<String> = Vec::new();
    for key in keys(library, slug, None).await {
        if let Some(Key::Results(_, level, _)) = Key::parse(&key, &[slug])
            && !levels.iter().rev().any(|known| known == level)
        {
            levels.push(level.to_owned());
        }
    }
    levels
}

/// The days whose daily puzzle was solved on that day. They make the streak.
pub async fn solved_days(library: &Library, slug: Slug) -> Vec<Day> {
    library.read(Key::Daily(slug)).await
}

/// The days whose daily puzzle was solved on a later day.
pub async fn late_days(library: &Library, slug: Slug) -> Vec<Day> {
    library.read(Key::Late(slug)).await
}
