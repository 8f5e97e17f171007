//! Boards, positions and replays from other programs.

mod imported;
pub mod layout_link;
pub mod mbf;
mod mine_file;
mod number;
pub mod pasted;
mod recognise;
pub mod replay;
mod tatham;

pub use imported::{ImportError, Imported, Unit};
pub use recognise::{import, import_file};
