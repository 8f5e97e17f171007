//! A finished game beside the others of its level.

use super::history::History;
use super::results::Entry;
use crate::base::game::Score;
use crate::base::stopwatch::Millis;

/// After so many wins in a row, and each time as many again, the next level is offered.
const WINS_FOR_A_STEP_UP: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// These three include the game itself, if it counts.
    pub best: Option<Millis>,
    pub average: Option<Millis>,
    pub streak: usize,
    pub best_of_others: Option<Millis>,
    pub earns_step_up: bool,
}

impl Comparison {
    /// `entries` has the oldest first. The game with this `id` may be among them already, or be about to be.
    pub fn of(mut entries: Vec<Entry>, id: &str, score: &Score) -> Self {
        let best_of_others = entries.iter().filter(|entry| entry.won && entry.id != id).map(|entry| entry.time).min();
        if score.level.is_some() && entries.iter().all(|entry| entry.id != id) {
            entries.push(Entry { id: id.to_owned(), when: 0, won: score.won, time: score.time, moves: score.moves });
        }
        let History { best, average, streak, .. } = History::of(&entries);
        let ends_run = entries.last().is_some_and(|last| last.won && last.id == id);
        Self {
            best: best.first().map(|entry| entry.time),
            average,
            streak,
            best_of_others,
            earns_step_up: ends_run && streak.is_multiple_of(WINS_FOR_A_STEP_UP),
        }
    }
}
