//! What a game tells the saves about its routes and links, and how an address asks for one.

use super::key::Slot;
use super::store::Reply;
use crate::base::calendar::Day;
use crate::base::game::{Game, Stage};
use crate::base::link::Params;
use crate::base::stopwatch::Millis;

/// The parameter that gives the time to beat, in milliseconds.
pub const TIME_TO_BEAT: &str = "beat";
/// Its limit: 1,000 hours.
pub const LONGEST_TO_BEAT: Millis = 3_600_000_000;

/// What a game's routes and links open. Each game implements it in its `link.rs`.
pub trait Openable: Game {
    type LinkError;

    /// What a route starts when it has nothing to resume.
    fn for_slot(slot: Slot, seed: u64) -> Self;

    /// `None` if the link names no game.
    fn from_link(params: &Params, seed: u64) -> Result<Option<GameToOpen<Self>>, Self::LinkError>;

    /// Whether the route `classic` resumes this game, however it was started.
    fn is_classic(&self) -> bool {
        false
    }

    /// Makes an unfinished game a second try if this saved one, which has the same `board_key`, was played.
    fn recall(&mut self, _earlier: &Self::Record, _stage: Stage) {}

    /// For a board whose earlier try has been deleted, so that there is nothing to `recall`.
    fn make_second_try(&mut self) {}
}

/// The words and the downloads that opening needs. Each game implements it in its `view/messages.rs`.
pub trait Described: Openable {
    /// Without it, a link's game takes the place of the one that is stored under its id.
    const MERGE: Option<Merge<Self>> = None;

    fn explain_link(error: Self::LinkError) -> String;
}

/// Sets a link's game against the one that is stored under its id, or says why it could not. If the answer has another
/// id, it is set against what is stored there in turn.
pub type Merge<G> = fn(GameToOpen<G>, G) -> Reply<'static, Result<GameToOpen<G>, String>>;

#[derive(Debug)]
pub struct GameToOpen<G> {
    pub game: G,
    /// Saves it under this id, in place of any game that is stored there; see `key::is_name`. `None` gives it a new one.
    pub id: Option<String>,
}

impl<G> From<G> for GameToOpen<G> {
    fn from(game: G) -> Self {
        Self { game, id: None }
    }
}

/// What the address asks a game's page to open.
#[derive(Clone, Debug, PartialEq)]
pub struct RouteRequest {
    /// For the daily route, today's.
    pub slot: Slot,
    pub params: Params,
    /// The id of the game that was last on show at this entry of the tab's history.
    pub last_shown: Option<String>,
    /// Whether the player chose the route from the menu, so that a finished game is to start again.
    pub starts_again: bool,
}

impl RouteRequest {
    /// Asks for the save with this id.
    pub fn resuming(id: &str) -> Self {
        Self { slot: Slot::Any, params: Params::default().with("resume", id), last_shown: None, starts_again: false }
    }

    /// Whether it asks only for the game in progress.
    pub fn is_bare(&self) -> bool {
        self.slot == Slot::Any && self.params.is_empty() && self.last_shown.is_none()
    }

    /// The id of the game that Back, Forward or a reload comes back to.
    pub fn returns_to(&self) -> Option<&str> {
        let fits = |id: &&str| self.params.is_empty() && [Slot::Any, Slot::of(id)].contains(&self.slot);
        self.last_shown.as_deref().filter(fits)
    }

    /// The slot, or the past day's that `date` names. `None` if it names no such day.
    pub fn dated_slot(&self) -> Option<Slot> {
        match (self.slot, self.params.get("date")) {
            (Slot::Daily(today), Some(date)) => Day::parse(date).filter(|&day| day <= today).map(Slot::Daily),
            (slot, _) => Some(slot),
        }
    }
}
