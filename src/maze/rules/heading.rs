//! The eight directions on the screen. Every side of a cell has one to itself, which is both its name and its key.

use std::f64::consts::FRAC_1_SQRT_2;

use super::geometry::{Point, point};
use super::grid::{ANTICLOCKWISE, CLOCKWISE, Cell, Grid, INWARD, OUTWARD, Shape, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Up,
    UpRight,
    Right,
    DownRight,
    Down,
    DownLeft,
    Left,
    UpLeft,
}

impl Heading {
    pub const ALL: [Self; 8] =
        [Self::Up, Self::UpRight, Self::Right, Self::DownRight, Self::Down, Self::DownLeft, Self::Left, Self::UpLeft];

    pub fn vector(self) -> Point {
        const SINES: [f64; 8] = [0.0, FRAC_1_SQRT_2, 1.0, FRAC_1_SQRT_2, 0.0, -FRAC_1_SQRT_2, -1.0, -FRAC_1_SQRT_2];
        point(SINES[self as usize], SINES[(self as usize + 6) % 8])
    }
}

impl Grid {
    pub fn heading(&self, cell: Cell, side: Side) -> Heading {
        let eighths = match self.shape() {
            Shape::Square | Shape::Triangle => 2 * usize::from(side),
            Shape::Hex => [0, 1, 3, 4, 5, 7][usize::from(side)],
            Shape::Circle if cell == 0 => [1, 2, 3, 5, 6, 7][usize::from(side)],
            Shape::Circle => {
                // A cell in a ring is named like a square turned to the nearest quarter.
                let (column, ring) = self.locate(cell);
                let length = self.row_length(ring);
                let quarters = (8 * column + 4 + length) / (2 * length);
                2 * quarters
                    + match side {
                        CLOCKWISE => 2,
                        INWARD => 4,
                        ANTICLOCKWISE => 6,
                        _ if !self.splits(ring) => 0,
                        OUTWARD => 7,
                        _ => 1,
                    }
            }
        };
        Heading::ALL[eighths % 8]
    }
}
