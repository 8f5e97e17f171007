//! What the message line reports.

use super::field::Effect;
use crate::base::job::Failure;
use crate::mines::rules::{Cell, GradeNotFound, NotFound};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Ready,
    /// The game came from a save.
    Resumed,
    Unpaused,
    Played(Cell, Effect),
    /// A cell cannot be opened in a position for analysis.
    OnlyAnalysis,
    Hint,
    /// A hint was asked for while any click is safe.
    FirstIsSafe,
    Odds,
    Practice,
    /// The mines of an unfinished field were saved to a file.
    Exported,
    Undone,
    Retried,
    NotFound(NotFound),
    GradeNotFound(GradeNotFound),
    Cancelled,
    WorkerFailed(Failure),
}
