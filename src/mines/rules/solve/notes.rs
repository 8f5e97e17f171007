//! A position with the solver's pencil marks.

use crate::mines::rules::{Cell, Position, Size, Unsolved};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Unknown,
    Mine,
    /// Proved or supposed safe, but its number is not known.
    Safe,
    Clue,
}

/// Sets of neighbours are bit masks in reading order, so direction `7 - d` is the opposite of `d`.
#[derive(Clone, Copy)]
struct CellNotes {
    mark: Mark,
    /// The neighbours that exist.
    on_board: u8,
    /// The neighbours whose mark is `Unknown`.
    unknown: u8,
    /// The number (0 until it is known) less the neighbours marked as mines.
    need: i8,
}

#[derive(Clone)]
pub struct Notes {
    pub size: Size,
    cells: Vec<CellNotes>,
    offsets: [isize; 8],
    pub unknown_count: usize,
    pub safe_count: usize,
    /// The mines not yet marked. Negative only if the position is impossible.
    pub mines_left: isize,
}

impl Notes {
    pub fn new(position: &Position) -> Self {
        let size = position.size();
        let width = size.width() as isize;
        let offsets = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
        let inside = |coordinate, length, before: u8, after: u8| {
            !(if coordinate == 0 { before } else { 0 } | if coordinate + 1 == length { after } else { 0 })
        };
        let mut cells = Vec::with_capacity(size.cells());
        for y in 0..size.height() {
            let rows = inside(y, size.height(), 0b0000_0111, 0b1110_0000);
            cells.extend((0..size.width()).map(|x| {
                let on_board = rows & inside(x, size.width(), 0b0010_1001, 0b1001_0100);
                let clue = position.clue(y * size.width() + x);
                let mark = if clue.is_some() { Mark::Clue } else { Mark::Unknown };
                CellNotes { mark, on_board, unknown: 0, need: clue.unwrap_or(0) as i8 }
            }));
        }
        let mut unknown_count = 0;
        for cell in position.hidden() {
            unknown_count += 1;
            for direction in bits(cells[cell].on_board.into()) {
                cells[cell.wrapping_add_signed(offsets[direction])].unknown |= 0x80 >> direction;
            }
        }
        Self { size, cells, offsets, unknown_count, safe_count: 0, mines_left: position.mine_count() as isize }
    }

    pub fn mark(&self, cell: Cell) -> Mark {
        self.cells[cell].mark
    }

    /// The mines that a clue still lacks.
    pub fn need(&self, clue: Cell) -> i8 {
        self.cells[clue].need
    }

    /// How many of a cell's neighbours are unknown.
    pub fn room(&self, cell: Cell) -> i8 {
        self.cells[cell].unknown.count_ones() as i8
    }

    pub fn unknown_around(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.towards(cell, self.cells[cell].unknown)
    }

    pub fn marked_around(&self, cell: Cell, mark: Mark) -> impl Iterator<Item = Cell> {
        self.towards(cell, self.cells[cell].on_board).filter(move |&other| self.mark(other) == mark)
    }

    fn towards(&self, cell: Cell, directions: u8) -> impl Iterator<Item = Cell> + use<> {
        let offsets = self.offsets;
        bits(directions.into()).map(move |direction| cell.wrapping_add_signed(offsets[direction]))
    }

    pub fn marked(&self, mark: Mark) -> impl Iterator<Item = Cell> {
        (0..self.cells.len()).filter(move |&cell| self.mark(cell) == mark)
    }

    /// The clues that still touch an unknown cell.
    pub fn live_clues(&self) -> Vec<Cell> {
        self.marked(Mark::Clue).filter(|&clue| self.cells[clue].unknown != 0).collect()
    }

    /// The other clues that share an unknown cell with this one, in reading order.
    pub fn partners(&self, clue: Cell) -> Vec<Cell> {
        let sharing = self.unknown_around(clue).flat_map(|cell| self.marked_around(cell, Mark::Clue));
        let mut partners: Vec<Cell> = sharing.filter(|&other| other != clue).collect();
        partners.sort_unstable();
        partners.dedup();
        partners
    }

    pub fn is_possible(&self, clue: Cell) -> bool {
        (0..=self.room(clue)).contains(&self.need(clue))
    }

    /// Marks an unknown cell, and draws no conclusion.
    pub fn set(&mut self, cell: Cell, mark: Mark) {
        let is_mine = mark == Mark::Mine;
        self.cells[cell].mark = mark;
        self.unknown_count -= 1;
        self.safe_count += usize::from(mark == Mark::Safe);
        self.mines_left -= isize::from(is_mine);
        for direction in bits(self.cells[cell].on_board.into()) {
            let neighbour = &mut self.cells[cell.wrapping_add_signed(self.offsets[direction])];
            neighbour.unknown &= !(0x80 >> direction);
            neighbour.need -= i8::from(is_mine);
        }
    }

    /// Supposes that an unknown cell opens with `need` mines among its unknown neighbours.
    pub fn suppose_clue(&mut self, cell: Cell, need: i8) -> Result<(), Unsolved> {
        self.set(cell, Mark::Clue);
        self.cells[cell].need = need;
        self.settle(self.marked_around(cell, Mark::Clue).chain([cell]).collect())
    }

    /// Supposes that a cell is a mine, or safe.
    pub fn suppose(&mut self, cell: Cell, mark: Mark) -> Result<(), Unsolved> {
        if self.mark(cell) != Mark::Unknown {
            return if self.mark(cell) == mark { Ok(()) } else { Err(Unsolved::Impossible) };
        }
        self.set(cell, mark);
        self.settle(self.marked_around(cell, Mark::Clue).collect())
    }

    /// Marks all that follows from one clue at a time, starting with the `waiting` ones.
    pub fn settle(&mut self, mut waiting: Vec<Cell>) -> Result<(), Unsolved> {
        while let Some(clue) = waiting.pop() {
            let mark = match self.need(clue) {
                0 => Mark::Safe,
                need if need == self.room(clue) => Mark::Mine,
                _ if self.is_possible(clue) => continue,
                _ => return Err(Unsolved::Impossible),
            };
            for cell in self.unknown_around(clue) {
                self.set(cell, mark);
                waiting.extend(self.marked_around(cell, Mark::Clue));
            }
        }
        Ok(())
    }
}

/// The indices of the set bits, from the lowest.
pub fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        index
    })
}
