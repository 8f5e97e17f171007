//! What a merge has added.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub games: u32,
    /// Those of `games` that are here too with other moves, and were added as copies.
    pub copies: u32,
    /// Games that are here, and that the file had played on.
    pub continued: u32,
    pub collections: u32,
    /// Results and daily puzzles.
    pub results: u32,
    pub settings: u32,
    /// Values that were kept though they cannot be read.
    pub set_aside: u32,
    pub has_newer: bool,
}
