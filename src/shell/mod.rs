//! The frame around the games, and the registry that names them. The worker is built with only the registry.

pub mod games;
pub mod registry;
#[cfg(feature = "page")]
pub mod view;
