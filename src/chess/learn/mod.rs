//! Learning chess.

pub mod course;
pub mod training;
