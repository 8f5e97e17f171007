//! Chess for two people.

pub mod clock;
pub mod game;
pub mod jobs;
pub mod link;
pub mod rules;
#[cfg(feature = "page")]
pub mod view;
