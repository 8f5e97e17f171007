//! Everything a player keeps, in one file. It runs in the worker, because every game is replayed to check it.

mod check;
mod file;
mod job;
mod merge;

pub use self::check::Restorer;
pub use self::file::ReadError;
pub use self::job::{Answer, BackupJob};
pub use self::merge::{Merge, Tally};
