//! Chess for two people.

pub mod jobs;
pub mod rules;
