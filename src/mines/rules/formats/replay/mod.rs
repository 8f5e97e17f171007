//! Replays from other programs, as a board and mouse events. `game::playback` plays them.

mod avf;
mod bytes;
mod evf;
mod rawvf;
mod recognise;
mod recording;
mod rmv;

pub use recognise::read;
pub use recording::{Act, CELL, MouseEvent, Recording, ReplayError, ReplayFormat};
