//! The classic maze.

use super::drawing::Drawing;
use super::grid::{Grid, Shape};

const COLUMNS: usize = 12;

/// For each row, the cells with a wall on top and the cells with a wall on the right, from left to right.
const WALLS: [(u16, u16); 13] = [
    (0b1111_1111_1111, 0b0010_1000_0101),
    (0b1000_1011_1011, 0b0110_0110_0101),
    (0b1010_1001_1011, 0b0000_1110_0001),
    (0b0111_1100_0011, 0b1001_0001_1001),
    (0b0000_0011_1111, 0b1111_1000_0011),
    (0b0000_1011_1100, 0b1111_1100_0101),
    (0b0000_0011_0101, 0b1111_1100_0101),
    (0b1010_0010_1101, 0b1110_1001_0111),
    (0b0001_0011_0000, 0b0101_1000_1101),
    (0b0000_0111_1011, 0b1111_0000_0111),
    (0b0000_0111_1100, 0b1110_1000_0101),
    (0b0011_1111_1000, 0b1010_0000_0011),
    (0b0000_0111_1010, 0b1101_0001_0011),
];

pub fn drawing() -> Drawing {
    let grid = Grid::fitted(Shape::Square, COLUMNS, WALLS.len());
    let (start, goal) = grid.ends();
    Drawing::new(grid, start, vec![goal], &|x, y| {
        let is_set = |row: u16| row >> (COLUMNS - 1 - x) & 1 == 1;
        (is_set(WALLS[y].0), is_set(WALLS[y].1))
    })
}
