//! The part of a maze that its small picture shows, and its text. `docs/maze.md` gives the format.

use crate::base::pack;
use crate::maze::rules::geometry::{Point, point};
use crate::maze::rules::grid::{Cell, Grid, Shape, Sides};
use crate::maze::rules::puzzle::Puzzle;
use crate::maze::rules::tile;
use crate::maze::rules::walk::{Ground, Walk};

/// A maze within both limits is shown whole. Every Medium one is.
const MOST_CELLS: usize = 260;
const LONGEST_SIDE: f64 = 18.0;
/// The side of the window on any other maze, in cells.
const WINDOW: f64 = 11.0;
const GROUNDS: [Ground; 4] = [Ground::Fogged, Ground::Untrodden, Ground::Trail, Ground::Retraced];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub cell: Cell,
    pub ground: Ground,
    /// None in fog.
    pub open_sides: Sides,
}

impl Tile {
    /// A cell outside a figure is written as one in fog with every side open.
    const OUTSIDE: Self = Self { cell: 0, ground: Ground::Fogged, open_sides: 0b11_1111 };

    pub fn is_outside(self) -> bool {
        self == Self { cell: self.cell, ..Self::OUTSIDE }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thumbnail {
    pub grid: Grid,
    pub player: Cell,
    /// A goal in the window, unless the fog hides it.
    pub goal: Option<Cell>,
    /// The cells in the window, in order.
    pub tiles: Vec<Tile>,
}

impl Thumbnail {
    pub fn of(puzzle: &Puzzle, walk: &Walk) -> Self {
        let (grid, player) = (puzzle.grid.frame(), walk.place().cell);
        let (mut tiles, mut goal) = (Vec::new(), None);
        for cell in cells_shown(&grid, player) {
            if puzzle.grid.tile(cell) == tile::Tile::Outside {
                tiles.push(Tile { cell, ..Tile::OUTSIDE });
                continue;
            }
            let ground = walk.ground(cell);
            let is_seen = ground != Ground::Fogged;
            tiles.push(Tile { cell, ground, open_sides: if is_seen { puzzle.open_sides(cell) } else { 0 } });
            if is_seen && puzzle.is_goal(cell) {
                goal = Some(cell);
            }
        }
        Self { grid, player, goal, tiles }
    }

    pub fn to_text(&self) -> String {
        let byte = |tile: &Tile| {
            let ground = GROUNDS.iter().position(|&ground| ground == tile.ground).unwrap_or(0);
            (ground as u8) << 6 | tile.open_sides
        };
        let tiles = pack::to_text(&self.tiles.iter().map(byte).collect::<Vec<_>>());
        let (shape, width, height) = (self.grid.shape().name(), self.grid.width(), self.grid.height());
        let goal = self.goal.map(|cell| cell.to_string()).unwrap_or_default();
        format!("{shape},{width},{height},{},{goal},{tiles}", self.player)
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let fields: Vec<_> = text.splitn(6, ',').collect();
        let [shape, width, height, player, goal, tiles] = fields[..] else { return None };
        let (_, shape) = Shape::NAMED.into_iter().find(|&(name, _)| name == shape)?;
        let grid = Grid::new(shape, width.parse().ok()?, height.parse().ok()?).ok()?;
        let cell = |text: &str| text.parse().ok().filter(|&cell| cell < grid.cells());
        let (player, goal) = (cell(player)?, cell(goal));
        let cells = cells_shown(&grid, player);
        let bytes = pack::from_text(tiles).filter(|bytes| bytes.len() == cells.len())?;
        let tile = |(cell, byte): (Cell, u8)| Tile {
            cell,
            ground: GROUNDS[usize::from(byte >> 6)],
            open_sides: byte & 0b11_1111,
        };
        Some(Self { tiles: cells.into_iter().zip(bytes).map(tile).collect(), grid, player, goal })
    }

    /// The top left corner and the side of the square that is shown.
    pub fn window(&self) -> (Point, f64) {
        window(&self.grid, self.player)
    }

    /// A cell outside the window counts as fogged.
    pub fn is_seen(&self, cell: Cell) -> bool {
        let found = self.tiles.binary_search_by_key(&cell, |tile| tile.cell);
        found.is_ok_and(|index| self.tiles[index].ground != Ground::Fogged)
    }
}

fn window(grid: &Grid, player: Cell) -> (Point, f64) {
    let (extent, centre) = (grid.extent(), grid.centre(player));
    let longest = extent.longer();
    let side = if grid.cells() <= MOST_CELLS && longest <= LONGEST_SIDE { longest } else { WINDOW };
    let start = |centre: f64, length: f64| {
        let spare = length - side;
        if spare > 0.0 { (centre - side / 2.0).max(0.0).min(spare) } else { spare / 2.0 }
    };
    (point(start(centre.x, extent.x), start(centre.y, extent.y)), side)
}

fn cells_shown(grid: &Grid, player: Cell) -> Vec<Cell> {
    let (corner, side) = window(grid, player);
    grid.cells_within(corner, corner + point(side, side))
}
