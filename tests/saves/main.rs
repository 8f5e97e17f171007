//! Saves and backups, over a store in memory.

mod autosave;
mod backup;
mod memory;
mod storage;
mod word_game;
