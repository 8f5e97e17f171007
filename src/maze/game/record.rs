//! A game as it is stored. `docs/maze.md` gives the format.

use std::ops::Not;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::state::{Build, Ending, KeptTry, MazeGame, STEPS_OF_A_TRY};
use crate::base::stopwatch::{Millis, Stopwatch};
use crate::maze::rules::setup::Setup;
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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    before_restart: Vec<KeptTry>,
    /// `MazeGame::walked`, if it is more than `steps`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    walked: Option<u32>,
    #[serde(default, skip_serializing_if = "Not::not")]
    help_inherited: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    helped_afterwards: bool,
}

impl Record {
    pub(super) fn of(game: &MazeGame) -> Self {
        let moves = game.moves();
        Self {
            maze: Rc::clone(&game.setup_text),
            steps: moves.len() as u32,
            moves: pack_moves(&moves),
            time: game.stopwatch.banked(),
            ending: game.ending,
            assisted: game.is_assisted,
            repeated: game.is_second_try,
            before_restart: game.before_restart.clone(),
            walked: (game.walked > moves.len()).then_some(game.walked as u32),
            help_inherited: game.is_help_inherited,
            helped_afterwards: game.is_helped_afterwards,
        }
    }

    pub(super) fn replay(self) -> Option<MazeGame> {
        let setup =
            Setup::from_text(&self.maze).filter(|setup| self.ending != Some(Ending::Late) || setup.is_timed())?;
        let game = MazeGame {
            stopwatch: Stopwatch::stopped_at(self.time),
            is_assisted: self.assisted,
            is_second_try: self.repeated,
            walked: self.walked(),
            is_help_inherited: self.help_inherited,
            is_helped_afterwards: self.helped_afterwards,
            before_restart: self.before_restart,
            ..MazeGame::resume(setup, unpack_moves(&self.moves, self.steps as usize)?, self.ending)
        };
        (!matches!(game.build, Build::Failed(_)) && game.are_kept_tries_sound()).then_some(game)
    }

    fn walked(&self) -> usize {
        let kept = self.before_restart.iter().map(|kept| kept.steps);
        (kept.chain(self.walked).fold(self.steps, u32::max) as usize).min(STEPS_OF_A_TRY)
    }

    /// Counts this saved game's help and steps against `game`, if both are in the same maze.
    pub fn count_against(&self, game: &mut MazeGame) {
        // An imported maze may be long to read, and sets no record anyway.
        let setup = Some(&self.maze).filter(|text| !text.contains("walls=")).and_then(|text| Setup::from_text(text));
        if setup.and_then(|setup| setup.board_key()).is_some_and(|key| Some(key) == game.setup.board_key()) {
            let was_tried = self.repeated || self.ending.is_some() || self.walked() == STEPS_OF_A_TRY;
            game.inherit(self.assisted || self.helped_afterwards, was_tried);
        }
    }
}
