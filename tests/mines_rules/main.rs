//! Minesweeper's rules, solvers, generators and formats.

mod boards;
mod formats;
mod generation;
mod grades;
mod hints;
mod jobs;
mod odds;
#[path = "../support/reference.rs"]
mod reference;
mod support;
