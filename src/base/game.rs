//! What every game implements: `Game` for what is played and saved, and `Interaction` for how it is being handled.

use std::convert::Infallible;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::calendar::Moment;
use super::stopwatch::Millis;

/// A game's name in routes and storage keys, such as `mines`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slug(pub &'static str);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// An untouched board, with nothing in it that the player made. It is dropped when another game replaces it.
    Fresh,
    /// Format 1 called a game of a move or two `begun`.
    #[serde(alias = "begun")]
    Underway,
    Finished,
}

/// How a finished game went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// The level whose results it counts for, in lower-case letters, digits and `-`. `None` counts for none.
    pub level: Option<String>,
    pub won: bool,
    pub time: Millis,
    /// Steps or clicks.
    pub moves: u32,
}

pub trait Game: Clone + 'static {
    const SLUG: Slug;
    /// The action that stops the game's clock. A game that is left, for another or with its page, is saved after it.
    const STOP_CLOCK: Option<Self::Action> = None;
    /// For a clock that runs on out of sight: the action that starts it in a tab that follows the one where it runs.
    const START_CLOCK: Option<Self::Action> = None;

    /// Whatever changes the game: a move, a request for help, a tick of the clock or the worker's answer.
    type Action;
    /// What the message line reports.
    type Event;
    type Interaction: Interaction<Self>;
    /// The set-up and the packed moves, stored as JSON whenever they change.
    type Record: Serialize + DeserializeOwned;

    /// `None` if the action changes nothing. `reduce` then discards `self`, so it may be left half changed.
    fn apply(&mut self, action: Self::Action, now: Moment) -> Option<()>;

    /// Makes this the latest event, and raises the count that the view hands to `Page::event_count`.
    fn emit(&mut self, event: Self::Event);

    fn record(&self) -> Self::Record;

    /// Replays a record through the rules, with any clock stopped. `None` means that it is damaged.
    fn restore(record: Self::Record) -> Option<Self>;

    fn stage(&self) -> Stage;

    /// The facts of its line in the list of recent games and on the home page, from `title::join`.
    fn title(&self) -> String;

    /// Whether this is the game `earlier` or a later state of it, so that nothing is lost if it takes its place.
    /// The clock's reading and the way that the board is shown do not count.
    fn includes(&self, _earlier: &Self) -> bool {
        false
    }

    /// A text that all tries at the same board share, by which the earlier ones are found.
    fn board_key(&self) -> Option<String> {
        None
    }

    /// The facts of a small picture, for the list of recent games. It is made on every move. Empty if there is none.
    fn thumbnail(&self) -> String {
        String::new()
    }

    /// Only a game's first score counts.
    fn score(&self) -> Option<Score> {
        None
    }

    /// An action that changes nothing returns the same `Rc`.
    fn reduce(self: Rc<Self>, action: Self::Action, now: Moment) -> Rc<Self> {
        let mut next = Self::clone(&self);
        next.apply(action, now).map_or(self, |()| Rc::new(next))
    }
}

/// The selection, cursor, pen or camera. None of it is in a save, and it changes the game only by returning an action.
pub trait Interaction<G: Game>: Clone + Default + PartialEq + 'static {
    /// A key or a gesture, before it is known what it means.
    type Input;

    /// `None` if the input concerns only the interaction, or nothing at all.
    fn interpret(&mut self, game: &G, input: Self::Input, now: Moment) -> Option<Response<G>>;

    /// Catches up with a game that has changed. For the first game on a page, `before` is that game too.
    fn update(&mut self, _cause: Cause, _before: &G, _game: &G) {}

    /// What the player has set and a reload is to keep, such as the zoom.
    fn kept(&self) -> String {
        String::new()
    }

    /// Takes what `kept` gave for this game, before the first render.
    fn resume(&mut self, _kept: &str) {}
}

/// For a game whose view sends actions only.
impl<G: Game> Interaction<G> for () {
    type Input = Infallible;

    fn interpret(&mut self, _game: &G, input: Infallible, _now: Moment) -> Option<Response<G>> {
        match input {}
    }
}

/// What an input means for the game.
pub enum Response<G: Game> {
    Act(G::Action),
    /// Only a message, such as why the input was refused.
    Emit(G::Event),
}

/// Why the game on the page changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// An action or an input in this tab.
    Played,
    /// Another tab played on in the same game.
    Followed,
    /// Another game took its place.
    Opened,
}
