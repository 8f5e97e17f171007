//! Minesweeper as it is played: the field, the reducer, the mouse, links and saves.

mod assistance;
mod drills;
mod field;
mod form;
mod generation;
mod grades;
mod interaction;
mod keeping;
mod lessons;
mod links;
mod mouse;
#[path = "../support/player.rs"]
mod player;
mod records;
#[path = "../support/reference.rs"]
mod reference;
mod replays;
mod review;
mod standing;
mod support;
mod thumbnail;
mod timing;
