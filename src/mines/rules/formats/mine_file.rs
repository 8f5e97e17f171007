//! `.mine` positions: a line `WxHxM`, then rows of `0` to `8`, `H` or `?`, and `F`.

use super::{ImportError, Imported, Unit};
use crate::mines::rules::{Position, Size, Unsolved, odds};

/// `rows` are the lines after the first, with their numbers.
pub fn read<'a>(size: Size, mines: u32, rows: impl Iterator<Item = (usize, &'a str)>) -> Result<Imported, ImportError> {
    let (mut clues, mut flags) = (Vec::new(), Vec::new());
    for (line, row) in rows {
        let cells = (1..).zip(row.chars()).filter(|(_, letter)| !letter.is_whitespace());
        let before = clues.len();
        for (column, found) in cells {
            match found {
                '0'..='8' => clues.push(Some(found as u8 - b'0')),
                'H' | 'h' | '?' => clues.push(None),
                'F' | 'f' => {
                    flags.push(clues.len());
                    clues.push(None);
                }
                // What follows the rows is a remark, unless it reads as one more row.
                _ if before == size.cells() => {
                    clues.truncate(before);
                    flags.retain(|&flag| flag < before);
                    break;
                }
                _ => return Err(ImportError::BadCharacter { line, column, found }),
            }
        }
        let found = clues.len() - before;
        if found != 0 && found != size.width() {
            return Err(ImportError::RowLength { line, expected: size.width(), found });
        }
    }
    ImportError::unless_equal(size.height(), clues.len() / size.width(), Unit::Rows)?;

    let hidden = clues.iter().filter(|clue| clue.is_none()).count();
    let position = Position::new(size, mines as usize, clues).filter(|_| mines as usize <= hidden);
    let position = position.ok_or(ImportError::TooManyMines { mines, hidden })?;
    let room = |cell| size.neighbours(cell).filter(|&other| position.clue(other).is_none()).count() as u8;
    if let Some(cell) = (0..size.cells()).find(|&cell| position.clue(cell) > Some(room(cell))) {
        let (x, y) = size.xy(cell);
        return Err(ImportError::ImpossibleClue { x, y });
    }
    // A position that is too hard to count still opens: simple hints may work on it.
    if odds(&position) == Err(Unsolved::Impossible) {
        return Err(ImportError::Unsatisfiable);
    }
    Ok(Imported::Position { position, flags })
}
