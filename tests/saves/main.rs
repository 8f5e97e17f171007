//! Saves and backups, over a store in memory.

mod backup;
mod closing;
mod listing;
mod memory;
mod opening;
mod page;
mod refusals;
mod results;
mod tabs;
mod word_game;
