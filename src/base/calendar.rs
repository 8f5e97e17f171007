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

impl Date {
    /// `2026-12-01`.
    pub fn iso(self) -> String {
        format!("{}-{:02}-{:02}", self.year, self.month, self.day)
    }

    /// Reads a year of four digits, a month and a day. `None` if there is no such date.
    pub fn parse(text: &str, separator: char) -> Option<Self> {
        let mut numbers = text.splitn(3, separator).map(|number| number.parse().ok());
        Some(Self { year: numbers.next()??, month: numbers.next()??, day: numbers.next()?? }).filter(Self::exists)
    }

    fn exists(&self) -> bool {
        let Self { year, month, day } = *self;
        (1000..=9999).contains(&year) && (1..=12).contains(&month) && (1..=days_in_month(year, month)).contains(&day)
    }
}

pub fn days_in_month(year: u32, month: u32) -> u32 {
    match month {
        2 => 28 + u32::from(year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400))),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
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

    /// `None` for a date that does not exist, or is outside the years 1970 to 9999.
    pub fn of(date @ Date { year, month, day }: Date) -> Option<Self> {
        (year >= 1970 && date.exists()).then(|| {
            let leap_years = |before: u32| (before - 1) / 4 - (before - 1) / 100 + (before - 1) / 400;
            let in_year: u32 = (1..month).map(|earlier| days_in_month(year, earlier)).sum();
            Self((year - 1970) * 365 + leap_years(year) - leap_years(1970) + in_year + day - 1)
        })
    }

    /// The reverse of `of`.
    pub fn date(self) -> Date {
        let (mut date, mut days) = (Date { year: 1970, month: 1, day: 1 }, self.0);
        while let Some(rest) = days.checked_sub(days_in_month(date.year, date.month)) {
            (date.year, date.month, days) = (date.year + date.month / 12, date.month % 12 + 1, rest);
        }
        Date { day: days + 1, ..date }
    }

    /// Reads `2026-12-01`.
    pub fn parse(text: &str) -> Option<Self> {
        Self::of(Date::parse(text, '-')?)
    }
}

/// The run of days up to `today`. Today's puzzle can still be solved, so a run that ended yesterday counts.
pub fn streak(solved: &[Day], today: Day) -> usize {
    let last = if solved.contains(&today) { today.0 } else { today.0.saturating_sub(1) };
    (0..=last).rev().take_while(|&day| solved.contains(&Day(day))).count()
}
