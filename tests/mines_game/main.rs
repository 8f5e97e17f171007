//! Minesweeper as it is played: the field, the reducer, the mouse, links and saves.

mod assistance;
mod field;
mod form;
mod generation;
mod interaction;
mod keeping;
mod links;
mod mouse;
#[path = "../support/player.rs"]
mod player;
mod records;
mod standing;
mod support;
mod thumbnail;
mod timing;
