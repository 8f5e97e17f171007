//! What each route and link opens. The parameters themselves are read by `game::params`.

use super::game::level::Level;
use super::game::params::{self, LinkError};
use super::game::recipe::Recipe;
use super::game::{Event, Minesweeper, Record};
use super::rules::Mode;
use crate::base::game::Stage;
use crate::base::link::Params;
use crate::saves::key::Slot;
use crate::saves::opening::{GameToOpen, Openable};

impl Openable for Minesweeper {
    type LinkError = LinkError;

    fn for_slot(slot: Slot, seed: u64) -> Self {
        match slot {
            Slot::Any | Slot::Classic => Self::new(Recipe::from(Level::CLASSIC.spec(Mode::Classic, seed)).into()),
            Slot::Daily(day) => Self::of_day(day),
        }
    }

    fn from_link(params: &Params, seed: u64) -> Result<Option<GameToOpen<Self>>, LinkError> {
        let Some(game) = params::read(params, seed)?.map(Self::new) else { return Ok(None) };
        Ok(Some(if game.setup.is_analysis() { game.flagged(params::read_flags(params)) } else { game }.into()))
    }

    /// A board that is among the recent games opens as a retry. Only the latest saves are shown, so one that was a
    /// retry itself stands for the tries before it.
    fn recall(&mut self, earlier: &Record, stage: Stage) {
        let is_same_board = self.setup.recipe().is_some_and(|recipe| earlier.has_recipe(recipe));
        if is_same_board && (earlier.retry || stage != Stage::Fresh && earlier.was_tried()) {
            self.make_second_try();
        }
    }

    fn make_second_try(&mut self) {
        (self.is_second_try, self.event) = (true, Event::Retried);
    }
}
