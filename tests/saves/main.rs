//! Saves and backups, over a store in memory.

mod backup;
mod closing;
mod collection_files;
mod collections;
mod listing;
mod memory;
mod opening;
mod page;
mod refusals;
mod results;
mod shelf;
mod tabs;
mod word_game;
