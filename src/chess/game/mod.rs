//! A game of chess.

mod by_link;
pub mod clock;
mod event;
pub mod exercise;
mod inclusion;
mod interaction;
mod merge;
mod moves;
mod play;
mod record;
mod review;
mod solving;
mod state;
mod tag;
mod take_back;
mod tally;
pub mod thumbnail;
pub mod title;
mod undo;

pub use self::by_link::SIDES;
pub use self::event::{Arrival, Event, Overstep, Question};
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
    const START_CLOCK: Option<Action> = Some(Action::Resume);

    type Action = Action;
    type Event = Event;
    type Interaction = ChessInteraction;
    type Record = Record;

    fn apply(&mut self, action: Action, now: Moment) -> Option<()> {
        if self.solving().is_some() { self.solve(action) } else { self.perform_undoably(action, now) }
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
        if self.is_copy || self.is_untouched() || self.solving().is_some_and(|exercise| !exercise.has_score()) {
            Stage::Fresh
        } else if self.is_over() {
            Stage::Finished
        } else {
            Stage::Underway
        }
    }

    fn includes(&self, earlier: &Self) -> bool {
        self.has_everything_of(earlier)
    }

    fn title(&self) -> String {
        title::of(self)
    }

    fn thumbnail(&self) -> String {
        thumbnail::write(self.latest(), self.bottom)
    }
}
