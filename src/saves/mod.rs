//! Everything a player keeps, over any key-value store. Plain Rust; `docs/formats.md` gives the formats.

pub mod document;
pub mod games;
pub mod key;
pub mod results;
pub mod store;
pub mod tether;
