//! Minesweeper as it is played: the field, the reducer, the mouse, links and saves.

mod assistance;
mod field;
mod generation;
mod links;
mod mouse;
mod records;
mod support;
mod timing;
