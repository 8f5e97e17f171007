//! The layer that the games share: its plain-Rust half.

mod base;
mod memory;
mod storage;
