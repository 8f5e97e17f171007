//! Spreads a large change of the field over a few frames, so that no one task freezes the page.

use std::rc::Rc;

use super::row::Square;

/// Enough to draw Expert from nothing in one go. A new cell counts twice.
const CELLS_PER_FRAME: usize = 1000;

/// A row's number and its squares.
pub type Line = (usize, Rc<[Square]>);

#[derive(Default)]
pub struct Pacer {
    drawn: Vec<Line>,
}

impl Pacer {
    /// The rows to draw now, and whether they are all as `wanted`. Rows past the allowance stay as they were, but for
    /// those that hold or held the cursor.
    pub fn pace(&mut self, wanted: impl Iterator<Item = Line>) -> (&[Line], bool) {
        let (mut spent, mut is_complete) = (0, true);
        let has_cursor = |squares: &[Square]| squares.iter().any(|square| square.has_cursor);
        let before = std::mem::take(&mut self.drawn);
        for (y, squares) in wanted {
            let old = before.iter().find(|line| line.0 == y);
            let old_squares = old.map_or(&[][..], |line| &line.1);
            let cost = cost(old_squares, &squares);
            if cost == 0 || spent < CELLS_PER_FRAME || has_cursor(&squares) || has_cursor(old_squares) {
                spent += cost;
                self.drawn.push((y, squares));
            } else {
                is_complete = false;
                self.drawn.extend(old.cloned());
            }
        }
        (&self.drawn, is_complete)
    }
}

/// Both are in order of their columns.
fn cost(old: &[Square], new: &[Square]) -> usize {
    let cost_of = |square: &Square| match old.binary_search_by_key(&square.x, |old| old.x) {
        Ok(index) => usize::from(old[index] != *square),
        Err(_) => 2,
    };
    new.iter().map(cost_of).sum()
}
