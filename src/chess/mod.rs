//! Chess for two people.

pub mod rules;
