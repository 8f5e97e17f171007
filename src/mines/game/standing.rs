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
}

impl Minesweeper {
    /// The level whose results it counts for, as in `Score::level`.
    pub fn records_level(&self) -> Result<String, NoRecord> {
        match self.setup.spec() {
            _ if self.is_second_try => Err(NoRecord::SecondTry),
            _ if self.is_assisted => Err(NoRecord::Assisted),
            _ if self.is_daily => Ok(DAILY.slug.to_owned()),
            Some(_) if self.setup.start.is_some() => Err(NoRecord::SharedStart),
            Some(spec) => Ok(records_key(spec)),
            None => Err(NoRecord::SetBoard),
        }
    }
}
