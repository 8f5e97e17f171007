//! Square mazes as text drawings.

mod blocks;
mod ends;
mod posts;
mod sheet;

use serde::{Deserialize, Serialize};

use self::sheet::Sheet;
use super::drawing::Drawing;
use super::grid::{Grid, LEFT, MAX_LENGTH, Shape, UP, has};
use super::puzzle::{NoRoute, Puzzle};

/// Room for the largest maze in the widest style, in UTF-16.
pub const MAX_MEGABYTES: u32 = 20;
pub const MAX_BYTES: usize = (MAX_MEGABYTES as usize) << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    /// `+--+`
    Plus,
    /// `o---o`
    Micromouse,
    /// `#`
    Blocks,
}

/// Counted from 1, as in an editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    Unexpected(char),
    ShortLine,
    LongLine,
    MissingPost,
    BrokenWall,
    MissingBottom,
    /// A gap in the outer wall that is neither the entrance nor the exit.
    SpareGap,
    SecondStart,
    TooManyGoals,
    StartIsGoal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReadError {
    TooLong,
    NoDrawing,
    Size { width: usize, height: usize },
    At(Position, Flaw),
    NoRoute,
}

pub fn read(bytes: &[u8]) -> Result<Drawing, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLong);
    }
    let text = crate::base::text::decode(bytes);
    let sheet = Sheet::find(&text)?;
    let drawing = if sheet.is_blocks { blocks::read(&sheet) } else { posts::read(&sheet) }?;
    drawing.solve().map_err(|NoRoute| ReadError::NoRoute)?;
    Ok(drawing)
}

fn square_grid(width: usize, height: usize) -> Result<Grid, ReadError> {
    Grid::new(Shape::Square, width, height).map_err(|_| ReadError::Size { width, height })
}

/// The most lines that a drawing can have.
const MAX_LINES: usize = 2 * MAX_LENGTH + 1;

/// `None` unless the maze is square. Keys and doors have no place in these formats.
pub fn write(puzzle: &Puzzle, style: Style) -> Option<String> {
    let grid = Some(&puzzle.grid).filter(|grid| grid.shape() == Shape::Square)?;
    let (post, top, side, [floor, start, goal]) = match style {
        Style::Plus => ("+", "--", "|", ["  ", "S ", "G "]),
        Style::Micromouse => ("o", "---", "|", ["   ", " S ", " G "]),
        Style::Blocks => ("#", "#", "#", [" ", "S", "G"]),
    };
    let mut text = String::new();
    for y in 0..grid.height() {
        let row = grid.row_start(y)..grid.row_start(y + 1);
        for cell in row.clone() {
            text.extend([post, if has(puzzle.open_sides(cell), UP) { floor } else { top }]);
        }
        text.extend([post, "\n"]);
        for cell in row {
            text += if has(puzzle.open_sides(cell), LEFT) { " " } else { side };
            text += match cell {
                _ if cell == puzzle.start => start,
                _ if puzzle.is_goal(cell) => goal,
                _ => floor,
            };
        }
        text.extend([side, "\n"]);
    }
    Some(text + &[post, top].concat().repeat(grid.width()) + post + "\n")
}
