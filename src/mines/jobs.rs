//! Minesweeper's slow work.

use serde::{Deserialize, Serialize};

use super::rules::{Cell, Hint, ImportError, Imported, Layout, NotFound, Odds, Position, Spec, Unsolved, Verdict};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MinesJob {
    /// For the boards that `generate_quickly` gives up on.
    Generate {
        spec: Spec,
        start: Cell,
    },
    Odds(Position),
    Hint(Position),
    /// `position` is the one before `mine` was opened.
    Verdict {
        position: Position,
        mine: Cell,
    },
    /// A file, or pasted text. Telling whether any layout satisfies a position takes the solver.
    Import(Vec<u8>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MinesAnswer {
    Generated(Result<Layout, NotFound>),
    Odds(Result<Odds, Unsolved>),
    Hint(Result<Hint, Unsolved>),
    Verdict(Result<Verdict, Unsolved>),
    Imported(Result<Imported, ImportError>),
}
