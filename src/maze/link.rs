//! What each route and link opens. The parameters themselves are read by `rules::setup` and `rules::book`.

use super::game::{Build, MazeGame, Record};
use super::jobs::BuildError;
use super::rules::book::Book;
use super::rules::figure::{Figure, SpecError};
use super::rules::setup::{self, Setup};
use super::rules::spec::Spec;
use super::rules::worksheet::COUNT_PARAM;
use crate::base::game::Stage;
use crate::base::link::Params;
use crate::saves::key::Slot;
use crate::saves::opening::{GameToOpen, Openable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    Setup(setup::LinkError),
    Spec(SpecError),
    Build(BuildError),
}

/// A link that opens a dialog over the game in progress.
pub enum DialogLink {
    Print(Book),
    /// Its figure needs a larger grid, which New maze offers.
    TooFine(Spec),
}

impl DialogLink {
    /// Also refuses a bad word or picture, which `Setup` cannot explain.
    pub fn of(params: &Params, seed: u64) -> Result<Option<Self>, SpecError> {
        let is_print = params.has_any(&[COUNT_PARAM]);
        if !is_print && (params.has_any(&["walls"]) || !params.has_any(&Figure::PARAMS)) {
            return Ok(None);
        }
        // Read for a book too, whose own reader cannot say what is wrong with a figure.
        let spec = Spec::read(params, seed)?;
        if is_print {
            return Ok(Some(Self::Print(Book::from_params(params, seed)?)));
        }
        Ok(spec.grid.finer_for_figure().map(|_| Self::TooFine(spec)))
    }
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
        if DialogLink::of(params, seed).map_err(LinkError::Spec)?.is_some() {
            return Ok(None);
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
