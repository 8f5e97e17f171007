//! Playing a finished game back.

use super::history::{History, Move};
use crate::base::stopwatch::Millis;

/// Playback keeps the game's own pace, within these limits.
const SHORTEST_STEP: Millis = 40;
const LONGEST_STEP: Millis = 1500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Replay {
    /// How many of the game's clicks are shown.
    pub clicks: usize,
    pub is_playing: bool,
}

impl Replay {
    pub const START: Self = Self { clicks: 0, is_playing: true };

    pub fn last_move(self, history: &History) -> Option<Move> {
        history.iter().take(self.clicks).last()
    }

    /// The timer's reading at the last click shown.
    pub fn time(self, history: &History) -> Millis {
        self.last_move(history).map_or(0, |last| last.time)
    }

    #[must_use]
    pub fn next(self) -> Self {
        Self { clicks: self.clicks + 1, ..self }
    }

    /// How long until the next click, if one is coming.
    pub fn wait(self, history: &History) -> Option<Millis> {
        let is_running = self.is_playing && self.clicks < history.count();
        is_running.then(|| (self.next().time(history) - self.time(history)).clamp(SHORTEST_STEP, LONGEST_STEP))
    }

    /// Stopped if it is playing, and otherwise playing: from the start if it has reached the last of `total` clicks.
    #[must_use]
    pub fn toggled(self, total: usize) -> Self {
        if self.clicks < total { Self { is_playing: !self.is_playing, ..self } } else { Self::START }
    }
}
