//! The path of levels for a child, and the algorithms at work for an older player.

pub mod attempt;
pub mod film;
pub mod path;
