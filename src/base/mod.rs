//! Plain Rust that the games share.

pub mod budget;
pub mod calendar;
pub mod camera;
pub mod cursor;
pub mod form;
pub mod game;
pub mod gesture;
pub mod job;
pub mod keys;
pub mod lettering;
pub mod link;
pub mod month;
pub mod pack;
pub mod pasted_link;
pub mod qr;
pub mod random;
pub mod session;
pub mod sheet;
pub mod stars;
pub mod steady_clock;
pub mod stopwatch;
pub mod text;
pub mod title;
pub mod viewport;
