//! Chess as it is played: the reducer, the clock, saves and links.

mod by_link;
mod clocks;
mod device;
mod editor;
mod endings;
mod exercises;
mod form;
mod interaction;
mod keeping;
mod link_notes;
mod link_post;
mod links;
mod play;
#[path = "../support/player.rs"]
mod player;
mod recorded;
mod review;
mod saves;
mod support;
mod tally;
