//! Mines laid uniformly at random.

use crate::base::random::Random;
use crate::mines::rules::{Cell, First, Layout, Size, Spec};

/// Every layout that keeps the promise of `spec.first` is equally likely.
pub fn random_layout(spec: &Spec, start: Cell) -> Layout {
    let mut cells = minable_cells(spec.size, start, spec.first == First::Opening);
    layout_with(spec.size, draw(&mut cells, spec.mines, &mut Random::new(spec.seed)))
}

/// The cells that may hold a mine.
pub fn minable_cells(size: Size, start: Cell, opening: bool) -> Vec<Cell> {
    (0..size.cells()).filter(|&cell| if opening { !size.touches(cell, start) } else { cell != start }).collect()
}

/// Brings a uniform choice of `count` items to the front, and gives them.
pub fn draw<'a>(items: &'a mut [usize], count: usize, random: &mut Random) -> &'a [usize] {
    for next in 0..count {
        items.swap(next, next + random.index(items.len() - next));
    }
    &items[..count]
}

pub fn layout_with(size: Size, mines: &[Cell]) -> Layout {
    Layout::new(size, mines).unwrap_or_else(|_| unreachable!("the mines are distinct, and the start is not one"))
}
