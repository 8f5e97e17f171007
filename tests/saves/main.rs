//! The layer that the games share: its plain-Rust half.

mod backup;
mod base;
mod memory;
mod storage;
