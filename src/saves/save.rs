//! One saved game.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::document::Unreadable;
use super::key;
use crate::base::game::{Game, Stage};
use crate::base::stopwatch::Millis;

/// Tells one state of a save from every other: the page load that wrote it, and its revision.
pub type Stamp = (u64, u32);

/// Beyond so many, an import goes by the moves alone.
const MOST_ANCESTORS: usize = 16;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    /// Rises with every write but that of a clock's reading.
    pub revision: u32,
    /// A random number that each page load takes. It is 0 where that is unknown, as in format 1.
    #[serde(default)]
    pub writer: u64,
    /// The last state from each earlier writer that this one was played on from, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ancestors: Vec<Stamp>,
    /// When it was last written.
    pub updated: Millis,
    pub stage: Stage,
    /// Lets a list name the game without replaying it. See `Game::title`.
    pub title: String,
    /// See `board_of`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<u64>,
    /// Whether the clock ran on from the reading in `game`. See `Game::START_CLOCK`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub running: bool,
    /// The game's `Record`.
    pub game: Box<RawValue>,
}

impl Save {
    /// With no stamp yet. `record` is the game's.
    pub fn of<G: Game>(game: &G, record: Box<RawValue>, updated: Millis) -> Self {
        let (stage, title, board) = (game.stage(), game.title(), board_of(game));
        Self {
            revision: 0,
            writer: 0,
            ancestors: Vec::new(),
            updated,
            stage,
            title,
            board,
            running: false,
            game: record,
        }
    }

    pub fn stamp(&self) -> Stamp {
        (self.writer, self.revision)
    }

    /// Notes that this state takes the place of `earlier`.
    pub fn succeed(&mut self, earlier: &Self) {
        for &stamp in [earlier.stamp()].iter().chain(&earlier.ancestors) {
            let is_known = [0, self.writer].contains(&stamp.0) || self.ancestors.iter().any(|known| known.0 == stamp.0);
            if !is_known && self.ancestors.len() < MOST_ANCESTORS {
                self.ancestors.push(stamp);
            }
        }
    }

    /// Whether it is known to have been played on from `other`, even if moves were taken back on the way.
    pub fn descends_from(&self, other: &Self) -> bool {
        let reaches = |&(writer, revision): &Stamp| writer == other.writer && revision >= other.revision;
        other.writer != 0
            && self.stamp() != other.stamp()
            && (reaches(&self.stamp()) || self.ancestors.iter().any(reaches))
    }

    pub fn record<G: Game>(&self) -> Option<G::Record> {
        serde_json::from_str(self.game.get()).ok()
    }

    pub fn restore<G: Game>(&self) -> Result<G, Unreadable> {
        self.record::<G>().and_then(G::restore).ok_or(Unreadable::Damaged)
    }
}

/// A number that all tries at this game's board share.
pub fn board_of<G: Game>(game: &G) -> Option<u64> {
    game.board_key().as_deref().map(key::fingerprint)
}

/// What a game shares with its retries: its `board_of`, or else its own id.
pub fn puzzle_of(board: Option<u64>, id: &str) -> String {
    board.map_or_else(|| id.to_owned(), |board| board.to_string())
}

pub fn record_of<G: Game>(game: &G) -> Box<RawValue> {
    serde_json::value::to_raw_value(&game.record()).unwrap_or_else(|_| unreachable!("a record that is no JSON"))
}
