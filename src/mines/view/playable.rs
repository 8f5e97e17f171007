//! What the session needs of Minesweeper.

use super::{message, refusal};
use crate::base::calendar::Day;
use crate::base::game::{Kind, Stage};
use crate::base::link::Params;
use crate::base::stopwatch::Millis;
use crate::browser::clock::fresh_seed;
use crate::browser::storage::Local;
use crate::mines::field::Outcome;
use crate::mines::game::{Action, Minesweeper};
use crate::mines::level::Level;
use crate::mines::link;
use crate::mines::record::Record;
use crate::mines::rules::Mode;
use crate::saves::games::{self, Listed};
use crate::ui::session::{Opening, Playable};
use crate::ui::words::count;

/// A board that is among the recent games opens as a retry.
fn unless_seen(game: Minesweeper) -> Minesweeper {
    let Some(&spec) = game.setup().spec() else { return game };
    let shows_it = |listed: Listed| {
        let is_kept = listed.kind == Kind::Mines && listed.stage() != Some(Stage::Begun);
        let record = listed.save.ok().filter(|_| is_kept).and_then(|save| serde_json::from_str(save.game.get()).ok());
        record.is_some_and(|record: Record| record.was_laid_from(spec))
    };
    if games::list(&Local).into_iter().any(shows_it) { game.seen_before() } else { game }
}

impl Playable for Minesweeper {
    fn classic() -> Self {
        Self::new(Level::CLASSIC.spec(Mode::Classic, fresh_seed()).into())
    }

    fn daily(day: Day) -> Self {
        unless_seen(Self::of_day(day))
    }

    fn from_link(params: &Params) -> Result<Option<Opening<Self>>, String> {
        let setup = link::read(params, fresh_seed()).map_err(refusal::of_link)?;
        Ok(setup.map(|setup| unless_seen(Self::new(setup)).into()))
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
