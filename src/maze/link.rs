//! What each route and link opens. The parameters themselves are read by `rules::setup` and `rules::worksheet`.

use super::game::{Build, MazeGame, Record};
use super::jobs::BuildError;
use super::rules::setup::{self, Setup};
use super::rules::worksheet::{COUNT_PARAM, Worksheets};
use crate::base::game::Stage;
use crate::base::link::{BadParam, Params};
use crate::saves::key::Slot;
use crate::saves::opening::{GameToOpen, Openable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    Setup(setup::LinkError),
    Build(BuildError),
}

/// `None` unless the link is one to worksheets.
pub fn worksheets(params: &Params, seed: u64) -> Option<Result<Worksheets, BadParam>> {
    params.get(COUNT_PARAM).map(|_| Worksheets::from_params(params, seed))
}

impl Openable for MazeGame {
    type LinkError = LinkError;

    fn for_slot(slot: Slot, _seed: u64) -> Self {
        Self::new(match slot {
            Slot::Any | Slot::Classic => Setup::Classic,
            Slot::Daily(day) => Setup::Daily(day),
        })
    }

    fn from_link(params: &Params, seed: u64) -> Result<Option<GameToOpen<Self>>, LinkError> {
        // Worksheets open in their dialog, over the game in progress.
        if let Some(worksheets) = worksheets(params, seed) {
            return worksheets.map(|_| None).map_err(|bad| LinkError::Setup(bad.into()));
        }
        match Setup::from_link(params, seed).map_err(LinkError::Setup)?.map(Self::new) {
            Some(Self { build: Build::Failed(error), .. }) => Err(LinkError::Build(error)),
            game => Ok(game.map(GameToOpen::from)),
        }
    }

    fn is_classic(&self) -> bool {
        *self.setup == Setup::Classic
    }

    fn recall(&mut self, earlier: &Record, _stage: Stage) {
        earlier.count_against(self);
    }

    fn make_second_try(&mut self) {
        self.is_second_try = true;
    }
}
