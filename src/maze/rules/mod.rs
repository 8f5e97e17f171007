//! Making, solving, walking and drawing mazes.

pub mod book;
mod bridges;
pub mod carve;
pub mod classic;
mod cut;
pub mod difficulty;
pub mod drawing;
pub mod figure;
pub mod geometry;
pub mod graph;
pub mod grid;
pub mod heading;
pub mod level;
pub mod locks;
pub mod loops;
pub mod picture;
pub mod puzzle;
mod sets;
pub mod setup;
pub mod spec;
mod spec_params;
pub mod steering;
pub mod text;
pub mod tile;
pub mod walk;
mod weave;
pub mod worksheet;
