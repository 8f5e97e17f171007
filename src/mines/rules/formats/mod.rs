//! Boards and positions from other programs.

mod imported;
pub mod mbf;
mod mine_file;
mod number;
mod recognise;
mod tatham;

pub use imported::{ImportError, Imported, Unit};
pub use recognise::{import, import_file};
