//! Minesweeper.

pub mod jobs;
pub mod rules;
