//! A game of chess.

pub mod clock;
mod event;
mod interaction;
mod merge;
mod moves;
mod play;
mod record;
mod review;
mod state;
mod tag;
mod tally;

pub use self::event::{Arrival, Event, Question};
pub use self::interaction::{BoardInput, ChessInteraction, Input, Selection};
pub use self::moves::Action;
pub use self::record::Record;
pub use self::review::Jump;
pub use self::state::Chess;
pub use self::tag::Tag;
use crate::base::calendar::Moment;
use crate::base::game::{Game, Slug, Stage};

impl Game for Chess {
    const SLUG: Slug = Slug("chess");
    const STOP_CLOCK: Option<Action> = Some(Action::Pause);

    type Action = Action;
    type Event = Event;
    type Interaction = ChessInteraction;
    type Record = Record;

    fn apply(&mut self, action: Action, now: Moment) -> Option<()> {
        self.perform(action, now)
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
        match (self.tree.move_count(), self.is_over()) {
            (0, _) => Stage::Fresh,
            (_, false) => Stage::Underway,
            (_, true) => Stage::Finished,
        }
    }
}
