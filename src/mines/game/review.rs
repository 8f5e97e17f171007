//! Looking back over a game: its start, its earlier fields and its figures.

use super::field::{Effect, Field};
use super::history::History;
use super::setup::Setup;
use super::state::Minesweeper;
use crate::base::stopwatch::Millis;
use crate::mines::rules::{Cell, ThreeBv};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Statistics {
    pub time: Millis,
    pub three_bv: ThreeBv,
    pub clicks: usize,
}

impl Statistics {
    /// The 3BV cleared per second, in hundredths. `None` if no time has passed.
    pub fn speed(&self) -> Option<u64> {
        (self.three_bv.cleared as u64 * 100_000 + self.time / 2).checked_div(self.time)
    }

    /// The 3BV cleared over all clicks, in percent.
    pub fn efficiency(&self) -> usize {
        (self.three_bv.cleared * 100 + self.clicks / 2) / self.clicks.max(1)
    }
}

impl Minesweeper {
    /// The first cell opened, unless that was a mine.
    pub fn start(&self) -> Option<Cell> {
        let mut field = self.field_after(&self.history, 0);
        let first =
            self.history.iter().find(|next| matches!(field.play(next.click, next.cell), Some(Effect::Opened(_))));
        first.map(|first| first.cell).or(self.setup.start)
    }

    /// The same board from the same start, for someone else.
    pub fn shared_setup(&self) -> Setup {
        Setup { source: self.setup.source.clone(), start: self.start() }
    }

    /// This game's field after the first `count` moves of `history`.
    pub fn field_after(&self, history: &History, count: usize) -> Field {
        let mut field = self.field.layout().map_or_else(|| self.setup.field(), Field::of);
        for next in history.iter().take(count) {
            field.play(next.click, next.cell);
        }
        field
    }

    /// `None` until the game is over.
    pub fn statistics(&self) -> Option<Statistics> {
        let layout = self.field.layout().filter(|_| self.is_over())?;
        let three_bv = ThreeBv::of(layout, |cell| self.field.number(cell).is_some());
        Some(Statistics { time: self.stopwatch.banked(), three_bv, clicks: self.history.count() })
    }
}
