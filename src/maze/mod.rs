//! The maze.

pub mod form;
pub mod game;
pub mod jobs;
pub mod learn;
pub mod link;
pub mod preferences;
pub mod rules;
#[cfg(feature = "page")]
pub mod view;
