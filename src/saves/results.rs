//! Finished games by level, and the days whose daily puzzle was solved.

use serde::{Deserialize, Serialize};

use super::document;
use super::key::{Key, Slot};
use super::store::Store;
use crate::base::calendar::Day;
use crate::base::game::{Kind, Score};
use crate::base::stopwatch::Millis;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The game's id, so that no game counts twice.
    pub id: String,
    pub when: Millis,
    pub won: bool,
    pub time: Millis,
    pub moves: u32,
}

/// One level's finished games, the oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Results(pub Vec<Entry>);

impl Results {
    pub fn read(store: &dyn Store, kind: Kind, level: &str) -> Self {
        document::read(store, Key::Results(kind, level)).unwrap_or_default()
    }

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

pub fn solved_days(store: &dyn Store, kind: Kind) -> Vec<Day> {
    document::read(store, Key::Daily(kind)).unwrap_or_default()
}

/// Enters a finished game in its level's results and, if it was a daily puzzle, in the streak.
pub fn record(store: &dyn Store, kind: Kind, id: &str, score: &Score, now: Millis) {
    if let Some(level) = &score.level {
        let mut results = Results::read(store, kind, level);
        if results.add(Entry { id: id.to_owned(), when: now, won: score.won, time: score.time, moves: score.moves }) {
            document::write(store, Key::Results(kind, level), &results);
        }
    }
    if let (Slot::Daily(day), true) = (Slot::of(id), score.won) {
        let mut days = solved_days(store, kind);
        if !days.contains(&day) {
            days.push(day);
            document::write(store, Key::Daily(kind), &days);
        }
    }
}
