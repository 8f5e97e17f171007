//! Caselle: a maze, two-player chess and Minesweeper.
//!
//! This library serves only the app's own binaries, tests and benches. It is not a public interface, and any of it
//! may change in any release.

pub mod backup;
pub mod base;
pub mod chess;
pub mod database;
pub mod i18n;
pub mod maze;
pub mod mines;
pub mod saves;
pub mod shell;

#[cfg(feature = "page")]
pub mod browser;
#[cfg(feature = "page")]
pub mod ui;
