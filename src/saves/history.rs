//! What a level's results add up to, and which levels to offer.

use std::collections::BTreeSet;

use super::results::Entry;
use crate::base::stopwatch::Millis;

/// How many of the quickest wins are kept.
pub const BEST_KEPT: usize = 5;
/// The most points in a chart.
pub const MOST_POINTS: usize = 100;

/// A win, or the average of some consecutive ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub when: Millis,
    pub time: Millis,
}

/// Its size does not depend on the number of results.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    pub played: usize,
    pub won: usize,
    /// Wins in a row up to the latest game.
    pub streak: usize,
    pub best_streak: usize,
    /// The quickest wins, the best first. Of two equal times the earlier comes first.
    pub best: Vec<Entry>,
    /// The mean time of the wins.
    pub average: Option<Millis>,
    /// The oldest first.
    pub points: Vec<Point>,
    /// How many wins each point stands for. The first may stand for fewer.
    pub wins_per_point: usize,
}

impl History {
    /// `entries` has the oldest first.
    pub fn of(entries: &[Entry]) -> Self {
        let (mut streak, mut best_streak) = (0, 0);
        let (mut best, mut wins) = (Vec::<&Entry>::new(), Vec::new());
        for entry in entries {
            streak = if entry.won { streak + 1 } else { 0 };
            best_streak = best_streak.max(streak);
            if entry.won {
                wins.push(Point { when: entry.when, time: entry.time });
                if best.get(BEST_KEPT - 1).is_none_or(|slowest| entry.time < slowest.time) {
                    best.truncate(BEST_KEPT - 1);
                    best.insert(best.partition_point(|other| other.time <= entry.time), entry);
                }
            }
        }
        let wins_per_point = wins.len().div_ceil(MOST_POINTS).max(1);
        Self {
            played: entries.len(),
            won: wins.len(),
            streak,
            best_streak,
            best: best.into_iter().cloned().collect(),
            average: mean(&wins).map(|mean| mean.time),
            points: wins.rchunks(wins_per_point).rev().filter_map(mean).collect(),
            wins_per_point,
        }
    }

    /// To the nearest percent, but 0 and 100 only when they are exact.
    pub fn win_rate(&self) -> u64 {
        let (won, played) = (self.won as u64, self.played as u64);
        let rounded = (won * 100 + played / 2) / played.max(1);
        if 0 < won && won < played { rounded.clamp(1, 99) } else { rounded }
    }

    /// The top of a chart's scale: a round time that no point exceeds, and whose half is whole seconds.
    pub fn ceiling(&self) -> Millis {
        let slowest = self.points.iter().map(|point| point.time).max().unwrap_or(0).max(1);
        let steps = [2, 4, 10, 20, 60, 120, 600, 1200].map(|seconds: Millis| seconds * 1000);
        let step = steps.into_iter().find(|step| slowest <= step * 6).unwrap_or(3_600_000);
        slowest.div_ceil(step).saturating_mul(step)
    }
}

fn mean(points: &[Point]) -> Option<Point> {
    let (mut when, mut time) = (0, 0);
    for point in points {
        (when, time) = (when + u128::from(point.when), time + u128::from(point.time));
    }
    let count = points.len() as u128;
    (count > 0).then(|| Point { when: (when / count) as Millis, time: (time / count) as Millis })
}

/// The keys of the levels to offer: the `named` ones, then the `current` and the `played` ones that are not named.
/// Shorter keys come first, so that `9x9-12` is before `10x10-12`.
pub fn levels_to_offer<'a>(named: &'a [String], current: Option<&'a String>, played: &'a [String]) -> Vec<&'a String> {
    let others = played.iter().chain(current).filter(|key| !named.contains(key));
    let others: BTreeSet<(usize, &String)> = others.map(|key| (key.len(), key)).collect();
    named.iter().chain(others.into_iter().map(|(_, key)| key)).collect()
}
