//! The four grids: which cells there are, and which of them touch.

use serde::{Deserialize, Serialize};

use super::figure::Figure;
use super::tile::{Tile, Tiles};

/// A cell's number: in reading order, or ring by ring from the centre.
pub type Cell = usize;

/// One of a cell's sides, numbered clockwise. Saved moves are sides, so the numbering never changes.
pub type Side = u8;

/// A set of sides, one bit each.
pub type Sides = u8;

pub const UP: Side = 0;
pub const RIGHT: Side = 1;
pub const DOWN: Side = 2;
pub const LEFT: Side = 3;

/// The sides of a cell in a ring. Where the next ring has twice the cells, the outer edge is two sides.
pub const OUTWARD: Side = 0;
pub const SECOND_OUTWARD: Side = 1;
pub const CLOCKWISE: Side = 2;
pub const INWARD: Side = 3;
pub const ANTICLOCKWISE: Side = 4;

pub const MIN_LENGTH: usize = 2;
pub const MAX_LENGTH: usize = 1000;
/// On every grid but the square one.
pub const MAX_CELLS: usize = 100_000;
/// The most rings that stay within `MAX_CELLS`.
pub const MAX_RINGS: usize = 187;

pub fn each(sides: Sides) -> impl Iterator<Item = Side> {
    let mut rest = sides;
    std::iter::from_fn(move || {
        let side = (rest != 0).then_some(rest.trailing_zeros() as Side);
        rest &= rest.wrapping_sub(1);
        side
    })
}

#[inline]
pub fn has(sides: Sides, side: Side) -> bool {
    sides >> side & 1 == 1
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    Square,
    /// Flat-topped, with the odd columns half a cell lower.
    Hex,
    /// The top left triangle points up.
    Triangle,
    Circle,
}

impl Shape {
    pub const NAMED: [(&'static str, Self); 4] =
        [Self::Square.with_name(), Self::Hex.with_name(), Self::Triangle.with_name(), Self::Circle.with_name()];

    /// The name in links. Each is listed in `NAMED` too, from which links are read.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Hex => "hex",
            Self::Triangle => "triangle",
            Self::Circle => "circle",
        }
    }

    const fn with_name(self) -> (&'static str, Self) {
        (self.name(), self)
    }

    /// `None` for the square grid, which links and the names of records leave unsaid.
    pub fn name_unless_default(self) -> Option<&'static str> {
        match self {
            Self::Square => None,
            Self::Hex | Self::Triangle | Self::Circle => Some(self.name()),
        }
    }

    /// Whether the width can be chosen, rather than following from the height.
    pub fn has_width(self) -> bool {
        match self {
            Self::Square | Self::Hex | Self::Triangle => true,
            Self::Circle => false,
        }
    }

    pub fn max_height(self, width: usize) -> usize {
        match self {
            Self::Square => MAX_LENGTH,
            Self::Hex | Self::Triangle => MAX_LENGTH.min(MAX_CELLS / width.max(1)),
            Self::Circle => MAX_RINGS,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeError {
    Width,
    Height { max: usize },
}

/// What a generator is to make of a grid's rows and columns.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Design {
    /// The maze fills this, and not the whole grid. Never on a circle.
    pub figure: Option<Figure>,
    /// How often passages cross, from 0 to 100. Only on squares.
    pub weave: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    shape: Shape,
    width: usize,
    height: usize,
    /// On a circle, the first cell of each ring, then the number of cells.
    ring_starts: Vec<Cell>,
    design: Design,
    /// Laid by the generator, so a `Spec`'s grid has none.
    tiles: Tiles,
}

impl Grid {
    /// On a circle `height` is the rings, counting the centre, and `width` is ignored.
    pub fn new(shape: Shape, width: usize, height: usize) -> Result<Self, SizeError> {
        let width = if shape.has_width() { width } else { height.clamp(MIN_LENGTH, MAX_RINGS) };
        if !(MIN_LENGTH..=MAX_LENGTH).contains(&width) {
            return Err(SizeError::Width);
        }
        let max = shape.max_height(width);
        if !(MIN_LENGTH..=max).contains(&height) {
            return Err(SizeError::Height { max });
        }
        Ok(Self::fitted(shape, width, height))
    }

    /// The grid nearest to this size that is allowed.
    pub fn fitted(shape: Shape, width: usize, height: usize) -> Self {
        let width = width.clamp(MIN_LENGTH, MAX_LENGTH);
        let height = height.min(shape.max_height(width)).max(MIN_LENGTH);
        let (width, ring_starts) = if shape.has_width() { (width, Vec::new()) } else { (height, ring_starts(height)) };
        Self { shape, width, height, ring_starts, design: Design::default(), tiles: Tiles::default() }
    }

    /// With as much of the design as this shape allows.
    #[must_use]
    pub fn with_design(self, Design { figure, weave }: Design) -> Self {
        let figure = figure.filter(|_| self.shape.has_width());
        Self { design: Design { figure, weave: if self.shape == Shape::Square { weave } else { 0 } }, ..self }
    }

    pub fn design(&self) -> &Design {
        &self.design
    }

    /// The same rows and columns, with every cell in the maze.
    pub fn frame(&self) -> Self {
        Self::fitted(self.shape, self.width, self.height)
    }

    /// Whether any cell may be other than plain floor.
    pub fn has_tiles(&self) -> bool {
        !self.tiles.is_empty()
    }

    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles.get(cell)
    }

    #[inline]
    pub(super) fn lay(&mut self, cell: Cell, tile: Tile) {
        if self.tiles.is_empty() {
            self.tiles = Tiles::all_floor(self.cells());
        }
        self.tiles.set(cell, tile);
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// Rows or rings.
    pub fn height(&self) -> usize {
        self.height
    }

    pub fn cells(&self) -> usize {
        self.row_start(self.height)
    }

    pub fn row_start(&self, row: usize) -> Cell {
        self.ring_starts.get(row).copied().unwrap_or(row * self.width)
    }

    pub fn row_length(&self, row: usize) -> usize {
        self.row_start(row + 1) - self.row_start(row)
    }

    /// The column and row. On a circle a row is a ring, and its columns count clockwise from the top.
    pub fn locate(&self, cell: Cell) -> (usize, usize) {
        let row = match self.shape {
            Shape::Circle => self.ring_starts.partition_point(|&start| start <= cell) - 1,
            Shape::Square | Shape::Hex | Shape::Triangle => cell / self.width,
        };
        (cell - self.row_start(row), row)
    }

    pub fn middle(&self) -> Cell {
        match self.shape {
            Shape::Circle => 0,
            Shape::Square | Shape::Hex | Shape::Triangle => self.row_start(self.height / 2) + self.width / 2,
        }
    }

    /// Where a maze that fills the grid starts and ends: opposite corners, or the top and bottom of the rim.
    pub fn ends(&self) -> (Cell, Cell) {
        match self.shape {
            Shape::Circle => {
                let rim = self.height - 1;
                (self.row_start(rim), self.row_start(rim) + self.row_length(rim) / 2)
            }
            Shape::Square | Shape::Hex | Shape::Triangle => (0, self.cells() - 1),
        }
    }

    /// Every side of the cell, those on the outer edge included.
    pub fn sides(&self, cell: Cell) -> Sides {
        match self.shape {
            Shape::Square => 0b1111,
            Shape::Hex => 0b11_1111,
            Shape::Triangle => 0b1111 & !(1 << if self.points_up(cell) { UP } else { DOWN }),
            Shape::Circle if cell == 0 => 0b11_1111,
            Shape::Circle if self.splits(self.locate(cell).1) => 0b1_1111,
            Shape::Circle => 0b1_1111 & !(1 << SECOND_OUTWARD),
        }
    }

    pub fn points_up(&self, triangle: Cell) -> bool {
        let (column, row) = self.locate(triangle);
        Self::points_up_at(column, row)
    }

    pub(super) fn points_up_at(column: usize, row: usize) -> bool {
        (column + row).is_multiple_of(2)
    }

    /// Whether each cell of this ring touches two of the next.
    pub fn splits(&self, ring: usize) -> bool {
        ring + 1 < self.height && self.row_length(ring + 1) > self.row_length(ring)
    }

    /// The cell of the maze that a step through a side reaches, and the side by which that cell is entered. A step
    /// goes straight through a crossing.
    pub fn across(&self, cell: Cell, side: Side) -> Option<(Cell, Side)> {
        let (next, back) = self.beside(cell, side)?;
        match (self.tile(cell), self.tile(next)) {
            (Tile::Outside, _) | (_, Tile::Outside) => None,
            (_, Tile::Crossing { .. }) => self.beside(next, side),
            (_, Tile::Floor | Tile::Bridge) => Some((next, back)),
        }
    }

    /// Whether a step through this side goes beneath another passage. `None` unless it meets a crossing.
    pub fn goes_under(&self, cell: Cell, side: Side) -> Option<bool> {
        Some(!has(self.tile(self.beside(cell, side)?.0).upper_sides()?, side))
    }

    /// Like `across`, whatever the two cells' tiles.
    pub fn beside(&self, cell: Cell, side: Side) -> Option<(Cell, Side)> {
        if side >= 6 || !has(self.sides(cell), side) {
            return None;
        }
        let (x, y) = self.locate(cell);
        let ((right, down), back) = match self.shape {
            Shape::Circle => return self.across_ring(x, y, side),
            Shape::Hex => {
                let low = (x % 2) as isize;
                let steps = [(0, -1), (1, low - 1), (1, low), (0, 1), (-1, low), (-1, low - 1)];
                (steps[usize::from(side)], (side + 3) % 6)
            }
            Shape::Square | Shape::Triangle => ([(0, -1), (1, 0), (0, 1), (-1, 0)][usize::from(side)], side ^ 2),
        };
        let (x, y) = (x.wrapping_add_signed(right), y.wrapping_add_signed(down));
        (x < self.width && y < self.height).then(|| (y * self.width + x, back))
    }

    fn across_ring(&self, column: usize, ring: usize, side: Side) -> Option<(Cell, Side)> {
        let length = self.row_length(ring);
        let (ring, column, back) = match side {
            _ if ring == 0 => (1, usize::from(side), INWARD),
            CLOCKWISE => (ring, (column + 1) % length, ANTICLOCKWISE),
            ANTICLOCKWISE => (ring, (column + length - 1) % length, CLOCKWISE),
            INWARD => {
                let shared_by = length / self.row_length(ring - 1);
                (ring - 1, column / shared_by, (column % shared_by) as Side)
            }
            _ if self.splits(ring) => (ring + 1, column * 2 + usize::from(side), INWARD),
            _ => (ring + 1, column, INWARD),
        };
        (ring < self.height).then(|| (self.row_start(ring) + column, back))
    }
}

fn ring_starts(rings: usize) -> Vec<Cell> {
    let mut starts = vec![0, 1];
    let mut length = 6;
    for ring in 1..rings {
        // A ring doubles once its cells would be half as wide again as they are deep; 44/7 stands for 2π.
        if 2 * 44 * ring >= 3 * 7 * length {
            length *= 2;
        }
        starts.push(starts[ring] + length);
    }
    starts
}
