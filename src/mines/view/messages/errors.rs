//! Why a link or a file was not opened.

use crate::i18n::t;
use crate::mines::game::params::LinkError;
use crate::mines::rules::layout_link::LayoutLinkError;
use crate::mines::rules::{ImportError, LayoutError, Unit};
use crate::ui::words::{bad_param, isolated};

pub fn of_link(error: LinkError) -> String {
    match error {
        LinkError::Param(bad) => bad_param(bad),
        LinkError::Board(error) => t!(mines_link_board, cause = of_import(error)),
        LinkError::Layout(LayoutLinkError::Size) => t!(mines_link_b).to_owned(),
        LinkError::Layout(LayoutLinkError::Digit | LayoutLinkError::Mines) => t!(mines_link_m).to_owned(),
        LinkError::Start(size) => t!(mines_link_start, last_x = size.width() - 1, last_y = size.height() - 1),
        LinkError::StartOnMine => t!(mines_link_start_on_mine).to_owned(),
        LinkError::Clues => t!(mines_link_clues).to_owned(),
    }
}

pub fn of_import(error: ImportError) -> String {
    let key = |unit| match unit {
        Unit::Bytes => "bytes",
        Unit::HexDigits => "digits",
        Unit::Rows => "rows",
    };
    match error {
        ImportError::Empty => t!(mines_import_empty).to_owned(),
        ImportError::UnknownFormat => t!(mines_import_unknown).to_owned(),
        ImportError::FileTooLarge => t!(mines_import_large).to_owned(),
        ImportError::BadSize { width, height } => t!(mines_import_size, size = format!("{width}×{height}")),
        ImportError::CutShort { expected, found, unit } => t!(mines_import_short, found, unit = key(unit), expected),
        ImportError::TooLong { expected, found, unit } => t!(mines_import_long, found, unit = key(unit), expected),
        ImportError::BadCharacter { line, column, found } => {
            t!(mines_import_character, line, column, found = isolated(&found.to_string()))
        }
        ImportError::RowLength { line, expected, found } => t!(mines_import_row, line, found, expected),
        ImportError::Layout(LayoutError::OffBoard { x, y }) => t!(mines_import_mine_off, x, y),
        ImportError::Layout(LayoutError::ListedTwice { x, y }) => t!(mines_import_mine_twice, x, y),
        ImportError::Layout(LayoutError::NoSafeCell) => t!(mines_import_all_mines).to_owned(),
        ImportError::StartOffBoard { x, y } => t!(mines_import_start_off, x, y),
        ImportError::StartOnMine { x, y } => t!(mines_import_start_mine, x, y),
        ImportError::NeedsTathamsGenerator => t!(mines_import_tatham).to_owned(),
        ImportError::TooManyMines { mines, hidden } => t!(mines_import_crowded, mines, hidden),
        ImportError::ImpossibleClue { x, y } => t!(mines_import_clue, x, y),
        ImportError::Unsatisfiable => t!(mines_import_unsatisfiable).to_owned(),
    }
}
