//! The chess course.

mod course;
mod goals;
mod search;
mod tactics;
