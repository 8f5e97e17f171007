//! Everything a player keeps, over any key-value store. Plain Rust; `docs/formats.md` gives the formats.

pub mod any_game;
pub mod autosave;
pub mod batch;
pub mod change;
pub mod collections;
pub mod comparison;
pub mod deletion;
pub mod device;
pub mod document;
pub mod games;
mod handle;
pub mod history;
pub mod index;
pub mod job;
pub mod key;
pub mod library;
pub mod listing;
pub mod milestones;
mod open_game;
pub mod opening;
pub mod preferences;
pub mod results;
pub mod save;
pub mod store;
pub mod tab;
pub mod values;
