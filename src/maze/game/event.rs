//! What the message line reports.

use crate::maze::rules::steering::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Opened,
    Moved {
        steps: usize,
        found_key: bool,
    },
    Refused(Refusal),
    Undone,
    Restarted,
    RestartUndone,
    Hinted,
    SolutionToggled,
    /// The player asked where they and the goal are.
    Located,
    TimeUp,
}
