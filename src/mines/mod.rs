//! Minesweeper.

pub mod coach;
pub mod field;
pub mod game;
pub mod jobs;
pub mod level;
pub mod link;
pub mod mouse;
pub mod moves;
pub mod record;
pub mod review;
pub mod rules;
pub mod setup;
#[cfg(feature = "page")]
pub mod view;
