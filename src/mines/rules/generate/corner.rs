//! A hard spot for a board that has none by chance. In a corner, no clue from behind can make it easy.

use std::iter::from_fn;

use super::grade::{Grade, Graded};
use super::no_guess::Builder;
use crate::mines::rules::{Cell, Layout, Size, Spec};

const SIDE: usize = 7;
/// The rest is kept clear, so that the corner is no easier in any board than it is alone.
const MINED_SIDE: usize = 5;
const CELLS_PER_MINE: usize = 4;
/// For all of a board's corners together.
const SAMPLING_STEPS: u64 = 3_000_000;

/// Small boards of the grade, with their mines at the top left, to be played from the bottom right. They do without the
/// mine total, which will be another in the whole board.
pub fn hard_corners(spec: &Spec, grade: Grade) -> impl Iterator<Item = Layout> {
    let size = Size::new(spec.size.width().min(SIDE), spec.size.height().min(SIDE)).unwrap_or(spec.size);
    let start = size.cells() - 1;
    let mined = (0..size.cells()).filter(|&cell| {
        let (x, y) = size.xy(cell);
        x.max(y) < MINED_SIDE && !size.touches(cell, start)
    });
    let mines = spec.mines.min(mined.clone().count().div_ceil(CELLS_PER_MINE));
    let small = Spec { size, mines, seed: !spec.seed, ..*spec };
    let mut builder = Builder::new(&small, start, Graded::without_total(grade));
    builder.confine(mined);
    from_fn(move || builder.sample(SAMPLING_STEPS).then(|| builder.layout()))
}

/// Where each cell of a corner goes, when it is mirrored into the board's corner furthest from `start`.
pub fn corner_cells(board: Size, corner: Size, start: Cell) -> Vec<Cell> {
    let away = |place: usize, start: usize, side: usize| if 2 * start < side { side - 1 - place } else { place };
    let (start_x, start_y) = board.xy(start);
    let places = (0..corner.cells()).map(|cell| corner.xy(cell));
    places.map(|(x, y)| away(y, start_y, board.height()) * board.width() + away(x, start_x, board.width())).collect()
}
