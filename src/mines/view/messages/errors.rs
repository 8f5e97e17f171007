//! Why a link or a file was not opened.

use crate::mines::game::params::LinkError;
use crate::mines::rules::{ImportError, LayoutError, Unit};
use crate::ui::words::{bad_param, count};

pub fn of_link(error: LinkError) -> String {
    let cause = match error {
        LinkError::Param(bad) => return bad_param(bad),
        LinkError::Board(error) => format!("“board” must be an MBF board in hex. {}", of_import(error)),
        LinkError::Start(size) => {
            format!("“start” must be x,y with x from 0 to {} and y from 0 to {}.", size.width() - 1, size.height() - 1)
        }
        LinkError::StartOnMine => "“start” must be a cell without a mine.".to_owned(),
        LinkError::Clues => "“clues” must be up to 255 equal rows of up to 255 of 0–8 and H, joined by /.".to_owned(),
    };
    format!("The link was not opened: {cause}")
}

pub fn of_import(error: ImportError) -> String {
    let amount = |number, unit| match unit {
        Unit::Bytes => count(number, "byte"),
        Unit::HexDigits => count(number, "hex digit"),
        Unit::Rows => count(number, "row"),
    };
    let at = |what: &str, x: usize, y: usize, problem: &str| format!("The {what} at x {x}, y {y} {problem}.");
    match error {
        ImportError::Empty => "There is nothing in it.".to_owned(),
        ImportError::UnknownFormat => "This is not an MBF board, a Tatham game ID or a .mine position.".to_owned(),
        ImportError::FileTooLarge => "The file is too large for any board: the limit is 4 MB.".to_owned(),
        ImportError::BadSize { width, height } => {
            format!("The size {width}×{height} is past the limit: each side must be from 1 to 255.")
        }
        ImportError::CutShort { expected, found, unit } => {
            format!("It is cut short: it has {} and needs {expected}.", amount(found, unit))
        }
        ImportError::TooLong { expected, found, unit } => {
            format!("It is too long: it has {} and needs {expected}.", amount(found, unit))
        }
        ImportError::BadCharacter { line, column, found } => {
            format!("Line {line}, column {column} has “{found}”, which does not belong there.")
        }
        ImportError::RowLength { line, expected, found } => {
            format!("Line {line} has {}, but the width is {expected}.", count(found, "cell"))
        }
        ImportError::Layout(LayoutError::OffBoard { x, y }) => at("mine", x, y, "is off the board"),
        ImportError::Layout(LayoutError::ListedTwice { x, y }) => at("mine", x, y, "is listed twice"),
        ImportError::Layout(LayoutError::NoSafeCell) => "Every cell is a mine.".to_owned(),
        ImportError::StartOffBoard { x, y } => at("start", x as usize, y as usize, "is off the board"),
        ImportError::StartOnMine { x, y } => at("start", x as usize, y as usize, "is a mine"),
        ImportError::NeedsTathamsGenerator => {
            "An ID with # or r needs Tatham’s own generator. Make the first click there, then copy the game ID."
                .to_owned()
        }
        ImportError::TooManyMines { mines, hidden } => {
            format!("No layout fits {} into {}.", count(mines as usize, "mine"), count(hidden, "hidden cell"))
        }
        ImportError::ImpossibleClue { x, y } => {
            at("clue", x, y, "has too few hidden neighbours: no layout satisfies it")
        }
        ImportError::Unsatisfiable => "No layout satisfies these clues and this mine total.".to_owned(),
    }
}
