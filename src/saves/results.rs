//! Finished games by level, and the days whose daily puzzle was solved.

use serde::{Deserialize, Serialize};

use super::key::{Key, Slot};
use super::library::Library;
use super::tab::Notice;
use crate::base::calendar::Day;
use crate::base::game::{Score, Slug};
use crate::base::stopwatch::Millis;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The game's id, so that no game counts twice.
    pub id: String,
    /// When it ended.
    pub when: Millis,
    pub won: bool,
    /// How long it took.
    pub time: Millis,
    pub moves: u32,
}

/// One level's finished games, the oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Results(pub Vec<Entry>);

impl Results {
    /// Says whether the entry was new.
    pub fn add(&mut self, entry: Entry) -> bool {
        let is_new = self.0.iter().all(|known| known.id != entry.id);
        if is_new {
            self.0.insert(self.0.partition_point(|known| known.when <= entry.when), entry);
        }
        is_new
    }

    pub fn wins(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.0.iter().filter(|entry| entry.won)
    }

    /// The quickest wins, the best first.
    pub fn best(&self, count: usize) -> Vec<&Entry> {
        let mut best: Vec<&Entry> = Vec::new();
        for entry in self.wins() {
            best.insert(best.partition_point(|other| other.time <= entry.time), entry);
            best.truncate(count);
        }
        best
    }

    /// Whether this game beat every other win. It may have been entered already, or be about to be.
    pub fn is_beaten_by(&self, id: &str, score: &Score) -> bool {
        let counts = self.0.iter().find(|entry| entry.id == id).is_none_or(|own| own.won && own.time == score.time);
        let to_beat = self.wins().filter(|entry| entry.id != id).map(|entry| entry.time).min();
        score.won && counts && to_beat.is_some_and(|time| score.time < time)
    }

    /// Wins in a row up to the latest game.
    pub fn streak(&self) -> usize {
        self.0.iter().rev().take_while(|entry| entry.won).count()
    }

    pub fn longest_streak(&self) -> usize {
        self.0.split(|entry| !entry.won).map(<[Entry]>::len).max().unwrap_or(0)
    }
}

pub async fn read(library: &Library, slug: Slug, level: &str) -> Results {
    library.read(Key::Results(slug, level)).await
}

/// The levels that have results.
pub async fn levels(library: &Library, slug: Slug) -> Vec<String> {
    let stored = library.list(&Key::Results(slug, "").text()).await;
    let level = |key| if let Some(Key::Results(_, level)) = Key::parse(key, &[slug]) { Some(level) } else { None };
    stored.iter().filter_map(|(key, _)| level(key)).map(str::to_owned).collect()
}

pub async fn solved_days(library: &Library, slug: Slug) -> Vec<Day> {
    library.read(Key::Daily(slug)).await
}

/// The days whose daily puzzle was solved on a later day.
pub async fn late_days(library: &Library, slug: Slug) -> Vec<Day> {
    library.read(Key::Results(slug, "late")).await
}

/// Enters a finished game in its level's results and, if it was a daily puzzle, in the streak.
pub async fn enter(library: &Library, slug: Slug, id: &str, score: &Score) {
    if let Some(level) = &score.level {
        let &Score { won, time, moves, .. } = score;
        let when = library.tab.now().time;
        let add = |results: &mut Results| results.add(Entry { id: id.to_owned(), when, won, time, moves });
        library.update(Key::Results(slug, level), &add).await;
    }
    if let (Slot::Daily(day), true) = (Slot::of(id), score.won) {
        let add = |days: &mut Vec<Day>| {
            let is_new = !days.contains(&day);
            days.push(day);
            is_new
        };
        library.update(Key::Daily(slug), &add).await;
    }
    library.tab.notify(Notice::Changed);
}
