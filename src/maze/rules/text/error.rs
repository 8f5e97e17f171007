//! Why a text is not a maze, and where.

use serde::{Deserialize, Serialize};

/// Counted from 1, as in an editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    Unexpected(char),
    ShortLine,
    LongLine,
    MissingPost,
    BrokenWall,
    MissingBottom,
    /// A gap in the outer wall that is neither the entrance nor the exit.
    SpareGap,
    SecondStart,
    TooManyGoals,
    StartIsGoal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReadError {
    TooLong,
    NoDrawing,
    Size { width: usize, height: usize },
    At(Position, Flaw),
    NoRoute,
}
