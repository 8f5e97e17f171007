//! Looking back over a game: its start, its earlier fields and its figures.

use super::field::{Effect, Field, Tile};
use super::history::{Click, History};
use super::params;
use super::setup::Setup;
use super::state::Minesweeper;
use crate::base::link::Params;
use crate::base::stopwatch::Millis;
use crate::mines::rules::{Cell, ThreeBv};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Statistics {
    pub time: Millis,
    pub three_bv: ThreeBv,
    /// All of these three, wasted ones included.
    pub clicks: usize,
    pub left: usize,
    pub right: usize,
    pub chords: usize,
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

    /// The time for the whole field at this speed. `None` if it is all cleared, or none of it is.
    pub fn estimated_time(&self) -> Option<Millis> {
        let ThreeBv { total, cleared, .. } = self.three_bv;
        (self.time * total as Millis).checked_div(cleared as Millis).filter(|_| cleared < total)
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

    /// The same board from the same start, for someone else. A position keeps its flags.
    pub fn shared_params(&self) -> Params {
        let setup = Setup { source: self.setup.source.clone(), start: self.start() };
        params::write_flagged(&setup, &|cell| self.field.tile(cell) == Tile::Flag)
    }

    pub fn file_name(&self, extension: &str) -> String {
        let size = self.field.size();
        format!("mines-{}x{}-{}.{extension}", size.width(), size.height(), self.field.mine_count())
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
        let count = |click| self.history.iter().filter(|next| next.click == click).count();
        let (clicks, left, chords) = (self.history.count(), count(Click::Open), count(Click::Chord));
        Some(Statistics {
            time: self.stopwatch.banked(),
            three_bv,
            clicks,
            left,
            right: clicks - left - chords,
            chords,
        })
    }
}
