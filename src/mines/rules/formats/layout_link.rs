//! A board as `b=…&m=…`, the form in which other Minesweeper sites link to one.

use crate::mines::rules::{Layout, Size};

/// The sizes that `b` names by 1, 2 and 3.
const LEVELS: [(usize, usize); 3] = [(9, 9), (16, 16), (30, 16)];
const CELLS_PER_DIGIT: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutLinkError {
    /// `b` is neither a level nor two sides from 1 to `Size::MAX_SIDE`.
    Size,
    /// `m` has something other than `0` to `9` and `a` to `v`.
    Digit,
    /// `m` has a mine past the last cell, or leaves no cell safe.
    Mines,
}

/// The cells past the end of `m` are safe.
pub fn read(b: &str, m: &str) -> Result<Layout, LayoutLinkError> {
    let size = read_size(b.as_bytes()).ok_or(LayoutLinkError::Size)?;
    let mut mines = Vec::new();
    for (index, letter) in m.bytes().enumerate() {
        let digit = char::from(letter).to_digit(32).ok_or(LayoutLinkError::Digit)?;
        for bit in 0..CELLS_PER_DIGIT {
            if digit << bit & 16 != 0 {
                mines.push(index * CELLS_PER_DIGIT + bit);
            }
        }
    }
    Layout::new(size, &mines).map_err(|_| LayoutLinkError::Mines)
}

/// `b` and `m`. `None` for a width below 10 with a height above 99, which would be read as another size.
pub fn write(layout: &Layout) -> Option<(String, String)> {
    let size = layout.size();
    let b = match LEVELS.iter().position(|&sides| sides == (size.width(), size.height())) {
        Some(index) => (index + 1).to_string(),
        None => {
            let width = size.width().to_string();
            format!("{width}{:01$}", size.height(), width.len())
        }
    };
    let mut digits = vec![0; size.cells().div_ceil(CELLS_PER_DIGIT)];
    for mine in layout.mines() {
        digits[mine / CELLS_PER_DIGIT] |= 16 >> (mine % CELLS_PER_DIGIT);
    }
    let m = digits.into_iter().filter_map(|digit| char::from_digit(digit, 32)).collect();
    (read_size(b.as_bytes()) == Some(size)).then_some((b, m))
}

/// The width is the first half of the digits, rounded down.
fn read_size(b: &[u8]) -> Option<Size> {
    let number = |digits: &[u8]| {
        digits.iter().try_fold(0, |number, &digit| Some(number * 10 + char::from(digit).to_digit(10)? as usize))
    };
    let (width, height) = match b.len() {
        1 => *LEVELS.get(number(b)?.wrapping_sub(1))?,
        length @ 2..=6 => (number(&b[..length / 2])?, number(&b[length / 2..])?),
        _ => return None,
    };
    Size::new(width, height)
}
