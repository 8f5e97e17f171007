//! Everything a player keeps, in one file, and the move from format 1. It runs in the worker, because every game is
//! replayed to check it.

mod check;
mod export;
mod file;
mod job;
mod merge;
mod merge_collection;
mod merge_game;
mod retitle;
mod tally;

pub use self::check::Restorer;
pub use self::file::{LARGEST_MEGABYTES, ReadError};
pub use self::job::{Answer, BackupJob};
pub use self::merge::Merge;
pub use self::tally::Tally;
