//! Days, dates and moments.

use serde::{Deserialize, Serialize};

use super::stopwatch::Millis;

/// A date on the player's own calendar, as it is written. The month and the day count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Date {
    pub year: u32,
    pub month: u32,
    pub day: u32,
}

/// When something happens. Reducers are handed one, because they may read no clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// Since 1970.
    pub time: Millis,
    pub date: Date,
}

/// A date on the player's own calendar, as days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    /// The seed of this day's puzzles.
    pub fn seed(self) -> u64 {
        0xDA11_0000_0000 + u64::from(self.0)
    }
}

/// The run of days up to `today`. Today's puzzle can still be solved, so a run that ended yesterday counts.
pub fn streak(solved: &[Day], today: Day) -> usize {
    let last = if solved.contains(&today) { today.0 } else { today.0.saturating_sub(1) };
    (0..=last).rev().take_while(|&day| solved.contains(&Day(day))).count()
}
