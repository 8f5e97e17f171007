//! A grid prepared for the algorithms that visit every cell: neighbours by look-up, with no division.

use super::grid::{Cell, DOWN, Grid, LEFT, RIGHT, Shape, Side, Sides, UP, each};
use super::tile::Tile;
use crate::base::random::Random;

/// The open sides of every cell.
pub type Passages = Vec<Sides>;

pub struct Graph {
    /// The sides of each cell that have a neighbour.
    inner: Vec<Sides>,
    /// On the square grid, what to add to a cell to cross each side.
    offsets: [usize; 4],
    /// On the others, `neighbour << 3 | its side` for each side of each cell. They are small enough for a table.
    links: Vec<[u32; 6]>,
    /// Whether each cell is a crossing. Empty unless the grid is woven.
    crossings: Vec<bool>,
}

impl Graph {
    pub fn new(grid: &Grid) -> Self {
        let (width, cells) = (grid.width(), grid.cells());
        let offsets = [width.wrapping_neg(), 1, width, usize::MAX];
        let (inner, links) = match grid.shape() {
            Shape::Square => (inner_square_sides(width, cells), Vec::new()),
            Shape::Hex | Shape::Triangle | Shape::Circle => inner_sides_and_links(grid),
        };
        let mut graph = Self { inner, offsets, links, crossings: Vec::new() };
        if grid.has_tiles() {
            graph.follow_tiles(grid);
        }
        graph
    }

    fn follow_tiles(&mut self, grid: &Grid) {
        if grid.design().figure.is_some() {
            for cell in (0..self.cells()).filter(|&cell| grid.tile(cell) == Tile::Outside) {
                for side in each(std::mem::take(&mut self.inner[cell])) {
                    let (next, back) = self.across(cell, side);
                    self.inner[next] &= !(1 << back);
                }
            }
        }
        if grid.design().weave > 0 {
            self.crossings = (0..self.cells()).map(|cell| grid.tile(cell).is_crossing()).collect();
        }
    }

    /// Any cell of the maze, which must have two.
    pub(super) fn random_cell(&self, random: &mut Random) -> Cell {
        loop {
            let cell = random.index(self.cells());
            if self.inner[cell] != 0 {
                return cell;
            }
        }
    }

    /// The passages of a maze with no walls inside it.
    pub(super) fn all_open(&self) -> &[Sides] {
        &self.inner
    }

    /// The length of a row of squares, or 0 on the other grids.
    pub(super) fn square_row(&self) -> usize {
        if self.links.is_empty() { self.offsets[usize::from(DOWN)] } else { 0 }
    }

    pub fn cells(&self) -> usize {
        self.inner.len()
    }

    /// How many bits it takes to name any side.
    pub fn side_bits(&self) -> u32 {
        if self.links.is_empty() { 2 } else { 3 }
    }

    #[inline]
    pub fn inner(&self, cell: Cell) -> Sides {
        self.inner[cell]
    }

    /// `side` must be one of the cell's inner sides.
    #[inline]
    pub fn across(&self, cell: Cell, side: Side) -> (Cell, Side) {
        match self.links.get(cell) {
            None => (cell.wrapping_add(self.offsets[usize::from(side & 3)]), side ^ 2),
            Some(links) => {
                let link = links[usize::from(side)];
                ((link >> 3) as Cell, (link & 7) as Side)
            }
        }
    }

    /// Opens a side, and gives the cell beyond it.
    #[inline]
    pub fn open(&self, passages: &mut [Sides], cell: Cell, side: Side) -> Cell {
        let (next, back) = self.across(cell, side);
        passages[cell] |= 1 << side;
        passages[next] |= 1 << back;
        next
    }

    /// The inner sides whose neighbour has no passage yet.
    #[inline]
    pub fn untouched(&self, passages: &[Sides], cell: Cell) -> Sides {
        let bit = |next: Cell, side: Side| u8::from(passages.get(next) == Some(&0)) << side;
        let inner = self.inner[cell];
        if !self.links.is_empty() {
            return each(inner).fold(0, |found, side| found | bit(self.across(cell, side).0, side));
        }
        // Looking all four ways and masking afterwards has no branch to mispredict.
        let look = |side: Side| bit(cell.wrapping_add(self.offsets[usize::from(side)]), side);
        inner & (look(UP) | look(RIGHT) | look(DOWN) | look(LEFT))
    }

    /// Breadth first from `sources`. `enter(from, to, side of to)` is offered every passage out of a cell reached, and
    /// says whether to go on from `to`. A passage goes straight through a crossing.
    pub fn flood(&self, passages: &[Sides], sources: &[Cell], mut enter: impl FnMut(Cell, Cell, Side) -> bool) {
        let (mut wave, mut next_wave) = (sources.to_vec(), Vec::new());
        while !wave.is_empty() {
            for &cell in &wave {
                for side in each(passages[cell]) {
                    let (mut next, back) = self.across(cell, side);
                    if self.crossings.get(next) == Some(&true) {
                        next = self.across(next, side).0;
                    }
                    if enter(cell, next, back) {
                        next_wave.push(next);
                    }
                }
            }
            std::mem::swap(&mut wave, &mut next_wave);
            next_wave.clear();
        }
    }
}

fn inner_sides_and_links(grid: &Grid) -> (Vec<Sides>, Vec<[u32; 6]>) {
    let cells = grid.cells();
    let (mut inner, mut links) = (vec![0; cells], vec![[0; 6]; cells]);
    for cell in 0..cells {
        for side in 0..6 {
            if let Some((next, back)) = grid.across(cell, side) {
                inner[cell] |= 1 << side;
                links[cell][usize::from(side)] = (next as u32) << 3 | u32::from(back);
            }
        }
    }
    (inner, links)
}

fn inner_square_sides(width: usize, cells: usize) -> Vec<Sides> {
    let mut inner = vec![0b1111; cells];
    for x in 0..width {
        inner[x] &= !(1 << UP);
        inner[cells - 1 - x] &= !(1 << DOWN);
    }
    for first in (0..cells).step_by(width) {
        inner[first] &= !(1 << LEFT);
        inner[first + width - 1] &= !(1 << RIGHT);
    }
    inner
}
