//! Positions, written out or reached by play. The benchmark uses these too.

use caselle::mines::rules::{Cell, Layout, Position, Size};

/// Rows of digits and `H`, with spaces between them.
pub fn position(rows: &str, mines: usize) -> Position {
    let rows: Vec<&str> = rows.split(' ').collect();
    let clues = rows.concat().chars().map(|letter| letter.to_digit(10).map(|digit| digit as u8)).collect();
    Position::new(Size::new(rows[0].len(), rows.len()).unwrap(), mines, clues).unwrap()
}

pub struct Play<'a> {
    layout: &'a Layout,
    open: Vec<bool>,
}

impl<'a> Play<'a> {
    pub fn new(layout: &'a Layout, start: Cell) -> Self {
        let mut play = Self { layout, open: vec![false; layout.size().cells()] };
        play.open(start);
        play
    }

    pub fn open(&mut self, cell: Cell) {
        assert!(!self.layout.is_mine(cell), "opened the mine at {cell}");
        let mut waiting = vec![cell];
        while let Some(cell) = waiting.pop() {
            if !std::mem::replace(&mut self.open[cell], true) && self.layout.number(cell) == Some(0) {
                waiting.extend(self.layout.size().neighbours(cell));
            }
        }
    }

    pub fn position(&self) -> Position {
        Position::of(self.layout, |cell| self.open[cell])
    }
}
