//! A month as a calendar shows it, and the cursor that walks its days.

use super::calendar::{Date, Day, days_in_month};
use super::cursor::CursorStep;

/// Enough for any month, so that a calendar keeps its height.
const WEEKS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month {
    pub year: u32,
    /// From 1.
    pub month: u32,
}

impl Month {
    pub fn of(date: Date) -> Self {
        Self { year: date.year, month: date.month }
    }

    pub fn date(self, day: u32) -> Date {
        Date { year: self.year, month: self.month, day }
    }

    /// `None` before the first month that has a `Day`.
    pub fn previous(self) -> Option<Self> {
        let Self { year, month } = self;
        let previous = if month == 1 { Self { year: year - 1, month: 12 } } else { Self { year, month: month - 1 } };
        Day::of(previous.date(1)).map(|_| previous)
    }

    /// `None` if it has not begun by `today`.
    pub fn next(self, today: Date) -> Option<Self> {
        let next = Self { year: self.year + self.month / 12, month: self.month % 12 + 1 };
        (next <= Self::of(today)).then_some(next)
    }

    /// The last of its days that can be played.
    pub fn last_day(self, today: Date) -> u32 {
        if self == Self::of(today) { today.day } else { days_in_month(self.year, self.month) }
    }

    /// The days of the month in rows of seven. Each row begins on `first_weekday`: 1 for Monday up to 7 for Sunday.
    pub fn weeks(self, first_weekday: u32) -> [[Option<u32>; 7]; WEEKS] {
        // 1 January 1970 was a Thursday.
        let weekday = Day::of(self.date(1)).map_or(0, |first| (first.0 + 4) % 7);
        let blanks = (weekday + 7 - first_weekday % 7) % 7;
        let mut weeks = [[None; 7]; WEEKS];
        let places = weeks.as_flattened_mut().iter_mut().skip(blanks as usize);
        for (place, day) in places.zip(1..=days_in_month(self.year, self.month)) {
            *place = Some(day);
        }
        weeks
    }
}

/// Where `step` takes the cursor. It crosses into other months, and stays put rather than pass `today`.
pub fn step(from: Date, step: CursorStep, today: Date) -> Date {
    let month = Month::of(from);
    let last = month.last_day(today);
    let same_day = |other: Month| other.date(from.day.min(other.last_day(today)));
    let back = |days: u32| match from.day.checked_sub(days) {
        Some(day @ 1..) => Some(month.date(day)),
        _ => month.previous().map(|previous| previous.date(previous.last_day(today) + from.day - days)),
    };
    let forward = |days: u32| match (from.day + days).checked_sub(last) {
        Some(day @ 1..) => month.next(today).filter(|next| day <= next.last_day(today)).map(|next| next.date(day)),
        _ => Some(month.date(from.day + days)),
    };
    let to = match step {
        CursorStep::Left => back(1),
        CursorStep::Right => forward(1),
        CursorStep::Up => back(7),
        CursorStep::Down => forward(7),
        CursorStep::RowStart => Some(month.date(1)),
        CursorStep::RowEnd => Some(month.date(last)),
        CursorStep::PageUp => month.previous().map(same_day),
        CursorStep::PageDown => month.next(today).map(same_day),
    };
    to.unwrap_or(from)
}
