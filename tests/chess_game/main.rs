//! Chess as it is played: the reducer, the clock, saves and links.

mod clocks;
mod endings;
mod links;
mod play;
mod review;
mod saves;
mod support;
