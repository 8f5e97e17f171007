//! What the session needs of Minesweeper.

use super::{message, refusal};
use crate::base::calendar::Day;
use crate::base::link::Params;
use crate::base::stopwatch::Millis;
use crate::browser::clock::fresh_seed;
use crate::mines::field::Outcome;
use crate::mines::game::{Action, Minesweeper};
use crate::mines::level::Level;
use crate::mines::link;
use crate::mines::rules::Mode;
use crate::mines::setup::Setup;
use crate::ui::session::{Opening, Playable};
use crate::ui::words::count;

impl Playable for Minesweeper {
    fn classic() -> Self {
        Self::new(Level::CLASSIC.spec(Mode::Classic, fresh_seed()).into())
    }

    fn daily(day: Day) -> Self {
        Self::new(Setup::daily(day))
    }

    fn from_link(params: &Params) -> Result<Option<Opening<Self>>, String> {
        let setup = link::read(params, fresh_seed()).map_err(refusal::of_link)?;
        Ok(setup.map(|setup| Self::new(setup).into()))
    }

    fn title(&self) -> String {
        let state = match self.field().outcome() {
            Some(Outcome::Won) => "cleared".to_owned(),
            Some(Outcome::Lost(_)) => "lost".to_owned(),
            None => count(self.field().mines_left().max(0) as usize, "mine") + " left",
        };
        format!("{}, {state}", message::board_name(self))
    }

    fn leave(now: Millis) -> Option<Action> {
        Some(Action::Hidden(true, now))
    }
}
