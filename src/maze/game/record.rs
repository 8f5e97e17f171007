//! A game as it is stored. `docs/maze.md` gives the format.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::state::{Build, Ending, MazeGame, STEPS_UNDERWAY};
use crate::base::stopwatch::{Millis, Stopwatch};
use crate::maze::rules::setup::Setup;
use crate::maze::rules::spec::Spec;
use crate::maze::rules::walk::{pack_moves, unpack_moves};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// See `Setup::to_text`.
    maze: Rc<str>,
    /// How many steps `moves` holds.
    steps: u32,
    moves: String,
    time: Millis,
    ending: Option<Ending>,
    assisted: bool,
    /// Whether it is a second try.
    repeated: bool,
}

impl Record {
    pub(super) fn of(game: &MazeGame) -> Self {
        let moves = game.ready().map_or_else(|| game.saved_moves.to_vec(), |(_, walk)| walk.moves());
        Self {
            maze: Rc::clone(&game.setup_text),
            steps: moves.len() as u32,
            moves: pack_moves(&moves),
            time: game.stopwatch.banked(),
            ending: game.ending,
            assisted: game.is_assisted,
            repeated: game.is_second_try,
        }
    }

    pub(super) fn replay(self) -> Option<MazeGame> {
        let Self { maze, steps, moves, time, ending, assisted, repeated } = self;
        let setup = Setup::from_text(&maze).filter(|setup| ending != Some(Ending::Late) || setup.is_timed())?;
        let mut game = MazeGame::resume(setup, unpack_moves(&moves, steps as usize)?, ending);
        (game.stopwatch, game.is_assisted, game.is_second_try) = (Stopwatch::stopped_at(time), assisted, repeated);
        (!matches!(game.build, Build::Failed(_))).then_some(game)
    }

    /// Counts this saved game's help and steps against `game`, if both are in the same generated maze.
    pub fn count_against(&self, game: &mut MazeGame) {
        let walls = |setup: &Setup| setup.spec().map(|spec| Spec { fog: false, timed: false, ..spec });
        // An imported maze may be long to read, and sets no record anyway.
        let setup = Some(&self.maze).filter(|text| !text.contains("walls=")).and_then(|text| Setup::from_text(text));
        if setup.as_ref().and_then(walls).is_some_and(|ours| Some(ours) == walls(&game.setup)) {
            game.is_assisted |= self.assisted;
            game.is_second_try |= self.repeated || self.ending.is_some() || self.steps as usize >= STEPS_UNDERWAY;
        }
    }
}
