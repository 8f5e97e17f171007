//! Whether a game counts for the records.

use super::level::{DAILY, records_key};
use super::state::Minesweeper;

/// Why a game sets no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRecord {
    SecondTry,
    Assisted,
    /// A link opened its start, so someone has played it before.
    SharedStart,
    /// Its mines came from a file or a link.
    SetBoard,
    /// It was played in another program.
    Imported,
}

impl Minesweeper {
    /// The key of its level, whether or not it counts there. A set board has none.
    pub fn level(&self) -> Option<String> {
        if self.is_daily { Some(DAILY.slug.to_owned()) } else { self.setup.recipe().map(records_key) }
    }

    /// The level whose results it counts for, as in `Score::level`.
    pub fn records_level(&self) -> Result<String, NoRecord> {
        match self.level() {
            _ if self.recording.is_some() => Err(NoRecord::Imported),
            _ if self.is_second_try => Err(NoRecord::SecondTry),
            _ if self.is_assisted => Err(NoRecord::Assisted),
            None => Err(NoRecord::SetBoard),
            Some(_) if self.setup.start.is_some() && !self.is_daily => Err(NoRecord::SharedStart),
            Some(level) => Ok(level),
        }
    }
}
