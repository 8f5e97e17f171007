//! The `Maze` component and its parts.

mod actions;
mod board;
mod dialogs;
mod keys;
mod learn;
mod messages;
mod miniature;
mod page;
mod panel;
mod sounds;
mod style;
pub mod thumbnail;
pub mod title;

pub use self::dialogs::settings::Settings;
pub use self::learn::Learn;
pub use self::page::Maze;
