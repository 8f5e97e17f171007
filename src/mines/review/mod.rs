//! Looking back over a finished game, with the solver.

mod finding;
mod job;

pub use self::finding::{Finding, Kind, Review};
pub use self::job::ReviewJob;
