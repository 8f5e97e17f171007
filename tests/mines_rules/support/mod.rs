//! Positions to test with, and a solver too plain to be wrong.

mod play;

use caselle::base::random::Random;
use caselle::mines::rules::{Cell, First, Layout, Mode, Position, Size, Spec, random_layout};
pub use play::{Play, position};

pub fn classic(width: usize, height: usize, mines: usize, seed: u64) -> Layout {
    random_layout(&Spec::new(width, height, mines, Mode::Classic, Some(First::Safe), seed).unwrap(), 0)
}

/// The layout with each safe cell open at this chance in a thousand, and no flood fill.
pub fn scattered(layout: &Layout, per_mille: u32, seed: u64) -> Position {
    let mut random = Random::new(!seed);
    let open: Vec<bool> = (0..layout.size().cells()).map(|_| random.below(1000) < per_mille).collect();
    Position::of(layout, |cell| open[cell])
}

pub fn small_position(seed: u64) -> Position {
    let mut random = Random::new(seed);
    let (width, height) = (2 + random.index(5), 2 + random.index(3));
    let layout = classic(width, height, 1 + random.index((width * height / 2).min(7)), seed);
    scattered(&layout, 300 + random.below(400), seed)
}

/// Every way to put the mines in the hidden cells, whatever the clues, as a mask of cells.
pub fn all_placings(position: &Position) -> Vec<u64> {
    let mut placings = vec![0u64];
    for cell in position.hidden() {
        let with_room = placings.iter().filter(|mines| (mines.count_ones() as usize) < position.mine_count());
        placings.extend(with_room.map(|mines| mines | 1 << cell).collect::<Vec<_>>());
    }
    placings.retain(|mines| mines.count_ones() as usize == position.mine_count());
    placings
}

/// Those that fit the clues.
pub fn all_layouts(position: &Position) -> Vec<u64> {
    let size = position.size();
    let fits = |mines, cell| position.clue(cell).is_none_or(|clue| clue == number(size, mines, cell));
    all_placings(position).into_iter().filter(|&mines| (0..size.cells()).all(|cell| fits(mines, cell))).collect()
}

pub fn number(size: Size, mines: u64, cell: Cell) -> u8 {
    size.neighbours(cell).filter(|other| mines >> other & 1 == 1).count() as u8
}
