//! Chess for two people.
