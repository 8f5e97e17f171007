//! A game of Minesweeper.

pub mod camera;
pub mod coach;
mod event;
pub mod field;
pub mod history;
mod interaction;
pub mod level;
pub mod mouse;
mod moves;
pub mod params;
mod record;
pub mod replay;
pub mod review;
pub mod setup;
mod state;

pub use self::event::Event;
use self::field::Outcome;
pub use self::interaction::{Input, MinesInteraction};
use self::level::{DAILY, records_key};
pub use self::moves::Action;
pub use self::record::Record;
pub use self::state::Minesweeper;
use crate::base::calendar::Moment;
use crate::base::game::{Game, Score, Slug, Stage};

impl Game for Minesweeper {
    const SLUG: Slug = Slug("mines");
    const STOP_CLOCK: Option<Action> = Some(Action::Hidden(true));

    type Action = Action;
    type Event = Event;
    type Interaction = MinesInteraction;
    type Record = Record;

    fn apply(&mut self, action: Action, now: Moment) -> Option<()> {
        self.perform(action, now.time)
    }

    fn emit(&mut self, event: Event) {
        self.event = event;
        self.event_count = self.event_count.wrapping_add(1);
    }

    fn record(&self) -> Record {
        Record::of(self)
    }

    fn restore(record: Record) -> Option<Self> {
        record.replay()
    }

    fn stage(&self) -> Stage {
        match self.history.count() {
            _ if self.is_over() => Stage::Finished,
            0 => Stage::Fresh,
            _ => Stage::Underway,
        }
    }

    fn score(&self) -> Option<Score> {
        let level = if self.is_daily { Some(DAILY.slug.to_owned()) } else { self.setup.own_spec().map(records_key) };
        Some(Score {
            won: self.field.outcome()? == Outcome::Won,
            level: level.filter(|_| !self.is_assisted),
            time: self.stopwatch.banked(),
            moves: self.history.count() as u32,
        })
    }
}
