//! A game in a maze.

pub mod camera;
mod event;
mod fairness;
mod interaction;
mod moves;
pub mod next;
mod record;
mod restart;
mod state;
pub mod thumbnail;
pub mod title;

pub use self::event::Event;
pub use self::fairness::NoRecord;
pub use self::interaction::{Input, MazeInteraction, Push};
pub use self::moves::Action;
pub use self::record::Record;
pub use self::state::{Build, Ending, MazeGame};
use self::thumbnail::Thumbnail;
use crate::base::calendar::Moment;
use crate::base::game::{Game, Score, Slug, Stage};
use crate::maze::rules::setup::Setup;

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
        let is_imported = matches!(*self.setup, Setup::Imported(_));
        let has_own_help = self.is_assisted && !self.is_help_inherited;
        match self.ending {
            Some(_) => Stage::Finished,
            None if is_imported || has_own_help || self.walked > 0 => Stage::Underway,
            None => Stage::Fresh,
        }
    }

    fn includes(&self, earlier: &Self) -> bool {
        let keeps_ending = earlier.ending.is_none() || (self.ending, self.moves()) == (earlier.ending, earlier.moves());
        self.setup_text == earlier.setup_text
            && keeps_ending
            && self.knows_as_much_as(earlier)
            && self.has_walks_of(earlier)
            && (self.stage() != Stage::Fresh || earlier.stage() == Stage::Fresh)
    }

    fn board_key(&self) -> Option<String> {
        self.setup.board_key()
    }

    fn title(&self) -> String {
        title::of(self)
    }

    fn thumbnail(&self) -> String {
        self.ready().map(|(puzzle, walk)| Thumbnail::of(puzzle, walk).to_text()).unwrap_or_default()
    }

    fn score(&self) -> Option<Score> {
        Some(Score {
            won: self.ending? == Ending::Reached,
            level: self.setup.records_name().filter(|_| self.why_no_record().is_none()),
            time: self.stopwatch.banked(),
            moves: self.steps() as u32,
        })
    }
}
