//! The chess clock. It works from timestamps, so it needs no ticking.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::base::stopwatch::{Millis, Stopwatch};
use crate::chess::rules::Side;

/// Under this, a clock shows tenths.
pub const LOW_TIME: Millis = 20_000;

pub const MAX_SECONDS: u32 = 24 * 60 * 60;
pub const MAX_BONUS: u32 = 60 * 60;
/// What one player may give the other.
const GIFT: Millis = 15_000;

/// How the seconds granted for each move are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Timing {
    /// They are added after the move.
    Increment,
    /// The clock waits that long before it runs.
    Delay,
    /// The time used is given back after the move, up to that much.
    Bronstein,
}

impl Timing {
    pub const NAMED: [(&str, Self); 3] =
        [("increment", Self::Increment), ("delay", Self::Delay), ("bronstein", Self::Bronstein)];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    /// White's and Black's.
    pub seconds: [u32; 2],
    /// Seconds for each move.
    pub bonus: u32,
    pub timing: Timing,
}

impl TimeControl {
    pub fn is_valid(self) -> bool {
        let allowed = Self::allowed_seconds(self.bonus);
        self.bonus <= MAX_BONUS && self.seconds.iter().all(|seconds| allowed.contains(seconds))
    }

    /// A side may have no time of its own if it gets some for each move.
    pub fn allowed_seconds(bonus: u32) -> RangeInclusive<u32> {
        u32::from(bonus == 0)..=MAX_SECONDS
    }

    /// A side with no time of its own begins with one move's.
    pub fn initial(self, side: Side) -> Millis {
        match self.seconds[side.index()] {
            0 => self.bonus_millis(),
            seconds => Millis::from(seconds) * 1000,
        }
    }

    /// The value of PGN's `TimeControl` tag, which has no way to write a delay or time odds.
    pub fn tag(self) -> Option<String> {
        match self {
            Self { seconds: [white, black], .. } if white != black => None,
            Self { seconds: [seconds, _], bonus: 0, .. } => Some(seconds.to_string()),
            Self { seconds: [seconds, _], bonus, timing: Timing::Increment } => Some(format!("{seconds}+{bonus}")),
            _ => None,
        }
    }

    /// The same times for players who have changed colours.
    #[must_use]
    pub fn swapped(self) -> Self {
        Self { seconds: [self.seconds[1], self.seconds[0]], ..self }
    }

    fn bonus_millis(self) -> Millis {
        Millis::from(self.bonus) * 1000
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    control: TimeControl,
    /// The side whose time is being counted.
    mover: Side,
    /// Each side's time, not counting the turn in progress.
    left: [Millis; 2],
    /// The time spent on the turn in progress.
    turn: Stopwatch,
    /// The time that the mover had at the start of each past turn, for taking moves back.
    earlier: Vec<Millis>,
}

/// A clock as it is stored. Whose turn it is follows from the moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedClock {
    control: TimeControl,
    left: [Millis; 2],
    spent: Millis,
    earlier: Vec<Millis>,
}

impl Clock {
    /// It stands still until it is started or pressed.
    pub fn new(control: TimeControl, mover: Side) -> Self {
        let left = Side::BOTH.map(|side| control.initial(side));
        Self { control, mover, left, turn: Stopwatch::default(), earlier: Vec::new() }
    }

    pub fn control(&self) -> TimeControl {
        self.control
    }

    pub fn is_running(&self) -> bool {
        self.turn.is_running()
    }

    pub fn runs_for(&self, side: Side) -> bool {
        self.is_running() && self.mover == side
    }

    pub fn left(&self, side: Side, now: Millis) -> Millis {
        let spent = if side == self.mover { self.turn.elapsed(now) } else { 0 };
        self.left[side.index()].saturating_sub(spent.saturating_sub(self.delay()))
    }

    /// How much of a simple delay the mover still has.
    pub fn delay_left(&self, now: Millis) -> Millis {
        self.delay().saturating_sub(self.turn.elapsed(now))
    }

    fn delay(&self) -> Millis {
        if self.control.timing == Timing::Delay { self.control.bonus_millis() } else { 0 }
    }

    /// The side whose time has run out.
    pub fn fallen(&self, now: Millis) -> Option<Side> {
        (self.left(self.mover, now) == 0).then_some(self.mover)
    }

    pub fn start(&mut self, now: Millis) {
        self.turn = self.turn.start(now);
    }

    /// A fallen flag stops it at the moment of the fall, so that every tab stores the same, whenever it noticed.
    pub fn stop(&mut self, now: Millis) {
        let until_flag = self.left[self.mover.index()].saturating_add(self.delay());
        self.turn = Stopwatch::stopped_at(self.turn.elapsed(now).min(until_flag));
    }

    /// Ends the mover's turn and starts the other's. Returns the time that the mover is left with.
    pub fn press(&mut self, now: Millis) -> Millis {
        let refund = match self.control.timing {
            Timing::Increment => self.control.bonus_millis(),
            Timing::Delay => 0,
            Timing::Bronstein => self.control.bonus_millis().min(self.turn.elapsed(now)),
        };
        let left = self.left(self.mover, now).saturating_add(refund);
        self.earlier.push(std::mem::replace(&mut self.left[self.mover.index()], left));
        self.hand_over(now);
        left
    }

    /// Undoes a press: the last mover's clock runs again from the time it had when that turn began.
    pub fn take_back(&mut self, now: Millis) {
        self.hand_over(now);
        if let Some(left) = self.earlier.pop() {
            self.left[self.mover.index()] = left;
        }
    }

    /// Forgets the turn in progress, and stops.
    pub fn reset_turn(&mut self) {
        self.turn = Stopwatch::default();
    }

    fn hand_over(&mut self, now: Millis) {
        self.mover = !self.mover;
        self.turn = Stopwatch::default().start(now);
    }

    /// It is added to the side's past turns too, so that no take-back undoes it.
    pub fn give_time(&mut self, side: Side) {
        let past_turns = self.earlier.iter_mut().rev().skip(usize::from(side == self.mover)).step_by(2);
        for left in past_turns.chain([&mut self.left[side.index()]]) {
            *left = left.saturating_add(GIFT);
        }
    }

    pub fn save(&self) -> SavedClock {
        SavedClock { control: self.control, left: self.left, spent: self.turn.banked(), earlier: self.earlier.clone() }
    }

    /// It comes back stopped.
    pub fn restore(saved: SavedClock, mover: Side) -> Option<Self> {
        let SavedClock { control, left, spent, earlier } = saved;
        control.is_valid().then_some(Self { control, mover, left, turn: Stopwatch::stopped_at(spent), earlier })
    }
}
