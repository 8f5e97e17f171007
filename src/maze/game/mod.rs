//! A game in a maze.

pub mod camera;
mod event;
mod interaction;
mod moves;
mod record;
mod state;

pub use self::event::Event;
pub use self::interaction::{Input, MazeInteraction, Push};
pub use self::moves::Action;
pub use self::record::Record;
pub use self::state::{Build, Ending, MazeGame};
use crate::base::calendar::Moment;
use crate::base::game::{Game, Score, Slug, Stage};

impl Game for MazeGame {
    const SLUG: Slug = Slug("maze");
    const STOP_CLOCK: Option<Action> = Some(Action::Pause);

    type Action = Action;
    type Event = Event;
    type Interaction = MazeInteraction;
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
        match self.steps() {
            _ if self.ending.is_some() => Stage::Finished,
            // Kept, so that the help still counts when the maze is opened again.
            _ if self.is_assisted && self.setup.spec().is_some() => Stage::Underway,
            0 => Stage::Fresh,
            _ => Stage::Underway,
        }
    }

    fn score(&self) -> Option<Score> {
        // Any winning score on a daily maze would add to the streak.
        if self.is_assisted && self.is_daily() {
            return None;
        }
        Some(Score {
            won: self.ending? == Ending::Reached,
            level: self.setup.records_name().filter(|_| !self.is_assisted && !self.is_second_try),
            time: self.stopwatch.banked(),
            moves: self.steps() as u32,
        })
    }
}
