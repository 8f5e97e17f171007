//! A game of Minesweeper.

pub mod camera;
pub mod chain;
pub mod coach;
pub mod controls;
mod event;
pub mod field;
pub mod history;
mod interaction;
pub mod level;
pub mod mouse;
mod moves;
pub mod params;
pub mod past;
pub mod playback;
pub mod pointer_path;
pub mod rawvf;
pub mod recipe;
mod record;
pub mod replay;
pub mod setup;
pub mod standing;
mod state;
pub mod thumbnail;
pub mod title;

pub use self::event::Event;
use self::field::Outcome;
pub use self::interaction::{Input, MinesInteraction, Reviewed};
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
        if self.is_over() {
            Stage::Finished
        } else if self.has_own_click() || self.is_assisted || self.is_kept {
            Stage::Underway
        } else {
            Stage::Fresh
        }
    }

    fn includes(&self, earlier: &Self) -> bool {
        let facts = |game: &Self| [game.is_assisted, game.is_second_try, game.is_kept];
        (&self.setup, self.is_daily, &self.recording) == (&earlier.setup, earlier.is_daily, &earlier.recording)
            && earlier.field.layout().is_none_or(|layout| self.field.layout() == Some(layout))
            && self.history.starts_with(&earlier.history)
            && facts(self).into_iter().zip(facts(earlier)).all(|(is, was)| is || !was)
    }

    fn board_key(&self) -> Option<String> {
        self.setup.recipe().map(params::of_recipe)
    }

    fn title(&self) -> String {
        title::of(self)
    }

    fn thumbnail(&self) -> String {
        thumbnail::of(self)
    }

    fn score(&self) -> Option<Score> {
        Some(Score {
            won: self.field.outcome()? == Outcome::Won,
            level: self.records_level().ok(),
            time: self.stopwatch.banked(),
            moves: self.history.count() as u32,
        })
    }
}
