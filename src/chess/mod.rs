//! Chess for two people.

pub mod collection;
pub mod drawing;
pub mod editor;
pub mod exercise;
pub mod form;
pub mod game;
pub mod jobs;
pub mod learn;
pub mod link;
pub mod paper;
pub mod preferences;
pub mod rules;
#[cfg(feature = "page")]
pub mod view;
