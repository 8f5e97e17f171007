//! The fields of the New game dialog.

use std::ops::RangeInclusive;

use super::game::Chess;
use super::game::clock::{MAX_BONUS, TimeControl, Timing};
use super::rules::{Position, Side};
use crate::base::form::{OutOfRange, whole_number};

/// Minutes, and seconds of increment.
pub const PRESETS: [(u32, u32); 9] = [(1, 0), (2, 1), (3, 2), (5, 0), (5, 3), (10, 0), (15, 10), (30, 0), (90, 30)];
/// What the custom fields hold after a game without a clock.
const FIRST_CUSTOM: (u32, u32) = (10, 5);
pub const CHESS960_NUMBERS: RangeInclusive<u32> = 0..=959;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockChoice {
    None,
    /// One of `PRESETS`.
    Preset((u32, u32)),
    Custom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Standard,
    Chess960,
    OnBoard,
}

/// Texts are held as typed. Pairs are White's and Black's.
#[derive(Clone, Debug, PartialEq)]
pub struct NewGameForm {
    pub names: [String; 2],
    pub clock: ClockChoice,
    /// For a custom clock, like `bonus` and `timing`.
    pub minutes: [String; 2],
    /// Seconds for each move.
    pub bonus: String,
    pub timing: Timing,
    pub start: Start,
    /// Of the Chess960 start. Blank picks one at random.
    pub number: String,
    /// The position that `Start::OnBoard` means.
    on_board: Position,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormError {
    Minutes(Side),
    Bonus(OutOfRange),
    Number(OutOfRange),
}

impl NewGameForm {
    /// With the players, the clock and the variant of `game`, which the next is likely to share.
    pub fn like(game: &Chess) -> Self {
        let control = game.clock.as_ref().map(|clock| clock.control());
        let choice = |control| {
            PRESETS.into_iter().find(|&each| preset(each) == control).map_or(ClockChoice::Custom, ClockChoice::Preset)
        };
        let custom = control.unwrap_or(preset(FIRST_CUSTOM));
        let minutes = |seconds: u32| match seconds % 60 {
            0 => (seconds / 60).to_string(),
            rest => format!("{}:{rest:02}", seconds / 60),
        };
        Self {
            names: Side::BOTH.map(|side| game.name(side).filter(|_| !game.is_study).unwrap_or_default().to_owned()),
            clock: control.map_or(ClockChoice::None, choice),
            minutes: custom.seconds.map(minutes),
            bonus: custom.bonus.to_string(),
            timing: custom.timing,
            start: if game.tree().start().is_chess960() && !game.is_study { Start::Chess960 } else { Start::Standard },
            number: String::new(),
            on_board: *game.position(),
        }
    }

    pub fn time_control(&self) -> Result<Option<TimeControl>, FormError> {
        let seconds = |side: Side, bonus| {
            let seconds = seconds_in(&self.minutes[side.index()]);
            seconds
                .filter(|seconds| TimeControl::allowed_seconds(bonus).contains(seconds))
                .ok_or(FormError::Minutes(side))
        };
        Ok(match self.clock {
            ClockChoice::None => None,
            ClockChoice::Preset(chosen) => Some(preset(chosen)),
            ClockChoice::Custom => {
                let bonus = whole_number(&self.bonus, 0..=MAX_BONUS).map_err(FormError::Bonus)?;
                let seconds = [seconds(Side::White, bonus)?, seconds(Side::Black, bonus)?];
                Some(TimeControl { seconds, bonus, timing: self.timing })
            }
        })
    }

    /// `seed` picks a Chess960 start if the number is blank.
    pub fn game(&self, seed: u64) -> Result<Chess, FormError> {
        let start = match self.start {
            Start::Standard => None,
            Start::Chess960 if self.number.trim().is_empty() => Position::chess960((seed % 960) as u16),
            Start::Chess960 => {
                Position::chess960(whole_number(&self.number, CHESS960_NUMBERS).map_err(FormError::Number)? as u16)
            }
            Start::OnBoard => Some(self.on_board),
        };
        Ok(Chess::new(start.unwrap_or_else(Position::start), self.time_control()?)
            .named([&self.names[0], &self.names[1]]))
    }
}

fn preset((minutes, bonus): (u32, u32)) -> TimeControl {
    TimeControl { seconds: [minutes * 60; 2], bonus, timing: Timing::Increment }
}

/// Reads minutes written as `5`, `2.5`, `2,5` or `2:30`.
fn seconds_in(text: &str) -> Option<u32> {
    let text = text.trim();
    let (whole, part) = text.split_once([':', '.', ',']).unwrap_or((text, "0"));
    let minutes: u32 = if whole.is_empty() { 0 } else { whole.parse().ok()? };
    let number: u32 = part.parse().ok()?;
    let seconds =
        if text.contains(':') { number } else { number.checked_mul(60)? / 10_u32.checked_pow(part.len() as u32)? };
    minutes.checked_mul(60)?.checked_add(seconds).filter(|_| seconds < 60)
}
