//! Chess as it is played: the reducer, the clock, saves and links.

mod clocks;
mod editor;
mod endings;
mod exercises;
mod form;
mod interaction;
mod keeping;
mod links;
mod play;
#[path = "../support/player.rs"]
mod player;
mod recorded;
mod review;
mod saves;
mod support;
mod tally;
