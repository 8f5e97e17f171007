//! What every game gives the shared layer that saves, resumes and scores it.

use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::stopwatch::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Maze,
    Chess,
    Mines,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Maze, Self::Chess, Self::Mines];

    /// The game's name in routes and storage keys.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Maze => "maze",
            Self::Chess => "chess",
            Self::Mines => "mines",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// No move has been made.
    Fresh,
    /// So little has happened that nobody would miss it. Like a fresh game, it is dropped when another replaces it.
    Begun,
    Underway,
    Finished,
}

/// How a finished game went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// The level whose records it counts for, in lower-case letters, digits and `-`. `None` sets no record.
    pub level: Option<String>,
    pub won: bool,
    pub time: Millis,
    /// Steps or clicks.
    pub moves: u32,
}

pub trait Game: Sized + 'static {
    const KIND: Kind;
    type Action;
    /// The set-up and the packed moves, stored as JSON after every action that changes it.
    type Record: Serialize + DeserializeOwned;

    /// Pure. An action that changes nothing returns the same `Rc`.
    fn reduce(self: Rc<Self>, action: Self::Action) -> Rc<Self>;

    fn record(&self) -> Self::Record;

    /// Replays a record through the rules, with any clock stopped. `None` means that it is damaged.
    fn restore(record: Self::Record) -> Option<Self>;

    fn stage(&self) -> Stage;

    /// Only a game's first score counts.
    fn score(&self) -> Option<Score> {
        None
    }
}
