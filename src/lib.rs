//! Caselle: a maze, two-player chess and Minesweeper.
//!
//! This library serves only the app's own binaries, tests and benches. It is not a public interface, and any of it
//! may change in any release.

pub mod base;
pub mod chess;
pub mod maze;
pub mod mines;
