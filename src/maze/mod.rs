//! The maze.

pub mod game;
pub mod jobs;
pub mod rules;
#[cfg(feature = "page")]
pub mod view;
