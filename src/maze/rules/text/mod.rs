//! Square mazes as text drawings.

mod blocks;
mod ends;
mod error;
mod posts;
mod scan;
mod signs;
mod size;
mod strokes;

use serde::{Deserialize, Serialize};

pub use self::error::{Flaw, Position, ReadError};
use self::scan::DrawingText;
use super::drawing::Drawing;
use super::grid::{LEFT, Shape, UP, has};
use super::puzzle::{NoRoute, Puzzle};
use crate::base::text::{FileError, NotText, decode};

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

pub fn read(bytes: &[u8]) -> Result<Drawing, ReadError> {
    read_file(bytes).map_err(|error| error.content_or(ReadError::NoDrawing))
}

/// Like [`read`], but tells a file that is not text from a text with no drawing.
pub fn read_file(bytes: &[u8]) -> Result<Drawing, FileError<ReadError>> {
    if bytes.len() > MAX_BYTES {
        return Err(FileError::Content(ReadError::TooLong));
    }
    read_text(&decode(bytes).map_err(|NotText| FileError::NotText)?).map_err(FileError::Content)
}

fn read_text(text: &str) -> Result<Drawing, ReadError> {
    let drawn = DrawingText::find(text)?;
    let drawing = match &drawn.lines[..] {
        lines if drawn.is_blocks => blocks::read(lines),
        lines if strokes::is_plain(lines) => posts::read(lines),
        lines => posts::read(&strokes::redraw(lines)?),
    }?;
    drawing.solve().map_err(|NoRoute| ReadError::NoRoute)?;
    Ok(drawing)
}

/// `None` unless the maze is a plain rectangle of squares. These formats cannot show keys and doors.
pub fn write(puzzle: &Puzzle, style: Style) -> Option<String> {
    let grid = match puzzle.grid.shape() {
        Shape::Square if !puzzle.grid.has_tiles() => &puzzle.grid,
        Shape::Square | Shape::Hex | Shape::Triangle | Shape::Circle => return None,
    };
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
