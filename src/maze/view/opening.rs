//! What each route and link opens.

use super::words;
use crate::base::calendar::Day;
use crate::base::game::Kind;
use crate::base::link::{BadParam, Params};
use crate::base::stopwatch::Millis;
use crate::browser::clock::fresh_seed;
use crate::browser::storage::Local;
use crate::maze::game::{Action, Board, Ending, MazeGame};
use crate::maze::rules::setup::{LinkError, Setup};
use crate::maze::rules::worksheet::{COUNT_PARAM, Worksheets};
use crate::saves::games;
use crate::ui::session::{Opening, Playable};
use crate::ui::words::{bad_param, count};

/// `None` unless the link is one to worksheets.
pub fn worksheets(params: &Params) -> Option<Result<Worksheets, BadParam>> {
    params.get(COUNT_PARAM).map(|_| Worksheets::from_params(params, fresh_seed()))
}

/// A new game, which is a second try if one of the saved games is in the same maze.
pub fn begin(setup: Setup) -> MazeGame {
    let mut game = MazeGame::new(setup);
    for listed in games::list(&Local).into_iter().filter(|listed| listed.kind == Kind::Maze) {
        if let Some(earlier) = listed.save.ok().and_then(|save| serde_json::from_str(save.game.get()).ok()) {
            game.recall(&earlier);
        }
    }
    game
}

impl Playable for MazeGame {
    fn classic() -> Self {
        Self::new(Setup::Classic)
    }

    fn is_classic(&self) -> bool {
        *self.setup == Setup::Classic
    }

    fn daily(day: Day) -> Self {
        begin(Setup::Daily(day))
    }

    fn from_link(params: &Params) -> Result<Option<Opening<Self>>, String> {
        // Worksheets open in their dialog, over the game in progress.
        if let Some(sheets) = worksheets(params) {
            return sheets.map(|_| None).map_err(bad_param);
        }
        let refusal = |why: &str| ["The link was not opened: ", why].concat();
        let setup = Setup::from_link(params, fresh_seed()).map_err(|error| match error {
            LinkError::Param(param) => bad_param(param),
            LinkError::Walls => {
                refusal("“walls” must hold a maze of “w” by “h” cells. The link may have been cut short.")
            }
            LinkError::Cell(name) => {
                refusal(&format!("“{name}” must be x,y within the maze, and the two ends must differ."))
            }
        })?;
        match setup.map(begin) {
            Some(Self { board: Board::Failed(fault), .. }) => Err(words::fault(fault).to_owned()),
            game => Ok(game.map(Opening::from)),
        }
    }

    fn title(&self) -> String {
        let state = match self.ending {
            None => ", ",
            Some(Ending::Reached) => ", solved in ",
            Some(Ending::Late) => ", out of time after ",
        };
        words::name(&self.setup) + state + &count(self.steps(), "step")
    }

    fn leave(now: Millis) -> Option<Action> {
        Some(Action::Pause(now))
    }
}
