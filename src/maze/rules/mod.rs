//! Making, solving, walking and drawing mazes.

pub mod carve;
pub mod classic;
pub mod drawing;
pub mod geometry;
pub mod graph;
pub mod grid;
pub mod heading;
pub mod level;
pub mod locks;
pub mod loops;
pub mod picture;
pub mod puzzle;
pub mod setup;
pub mod spec;
mod spec_params;
pub mod steering;
pub mod text;
pub mod walk;
mod wording;
pub mod worksheet;
