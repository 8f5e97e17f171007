//! How large a drawing may be.

use super::error::ReadError;
use crate::maze::rules::grid::{Grid, MAX_LENGTH, Shape};

/// The most lines that a drawing can have.
pub const MAX_LINES: usize = 2 * MAX_LENGTH + 1;

pub fn square_grid(width: usize, height: usize) -> Result<Grid, ReadError> {
    Grid::new(Shape::Square, width, height).map_err(|_| ReadError::Size { width, height })
}
