//! A square maze that is given wall by wall rather than generated, and its link.

use serde::{Deserialize, Serialize};

use super::graph::Graph;
use super::grid::{Cell, Grid, MAX_LENGTH, MIN_LENGTH, RIGHT, Shape, UP, each};
use super::locks::Locks;
use super::puzzle::{NoRoute, Puzzle};
use crate::base::link::{BadParam, Params};
use crate::base::pack;

pub const MAX_GOALS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    Param(BadParam),
    /// `walls` does not hold a maze of `w` by `h` cells.
    Walls,
    /// This parameter names no usable cell.
    Cell(&'static str),
}

impl From<BadParam> for LinkError {
    fn from(param: BadParam) -> Self {
        Self::Param(param)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    grid: Grid,
    start: Cell,
    goals: Vec<Cell>,
    /// Two bits a cell, low bits first: a wall on top, and a wall on the right.
    #[serde(with = "serde_bytes")]
    walls: Vec<u8>,
}

impl Drawing {
    /// `walls_at(x, y)` says whether that cell has a wall on top, and on the right. The outer edge is always a wall.
    pub fn new(grid: Grid, start: Cell, goals: Vec<Cell>, walls_at: &dyn Fn(usize, usize) -> (bool, bool)) -> Self {
        let mut walls = vec![0; grid.cells().div_ceil(4)];
        for cell in 0..grid.cells() {
            let (x, y) = grid.locate(cell);
            let (top, right) = walls_at(x, y);
            let bits = u8::from(top || y == 0) << UP | u8::from(right || x + 1 == grid.width()) << RIGHT;
            walls[cell / 4] |= bits << (cell % 4 * 2);
        }
        Self { grid, start, goals, walls }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn from_params(params: &Params) -> Result<Self, LinkError> {
        let length = |name| params.number(name, MIN_LENGTH as u64..=MAX_LENGTH as u64)?.ok_or(LinkError::Walls);
        let grid = Grid::fitted(Shape::Square, length("w")? as usize, length("h")? as usize);
        let walls = params.get("walls").and_then(pack::from_text);
        let walls = walls.filter(|walls| walls.len() == grid.cells().div_ceil(4)).ok_or(LinkError::Walls)?;
        let cells = |name, usual, most| match params.get(name) {
            None => Ok(vec![usual]),
            Some(text) => read_cells(&grid, text).filter(|cells| cells.len() <= most).ok_or(LinkError::Cell(name)),
        };
        let (start, goals) = (cells("start", grid.ends().0, 1)?[0], cells("end", grid.ends().1, MAX_GOALS)?);
        if goals.contains(&start) {
            return Err(LinkError::Cell("end"));
        }
        Ok(Self { grid, start, goals, walls })
    }

    pub fn params(&self) -> Params {
        let write = |cells: &[Cell]| {
            let pairs = cells.iter().map(|&cell| self.grid.locate(cell)).map(|(x, y)| format!("{x},{y}"));
            pairs.collect::<Vec<_>>().join(",")
        };
        let size = Params::default().with("w", self.grid.width()).with("h", self.grid.height());
        size.with("start", write(&[self.start]))
            .with("end", write(&self.goals))
            .with("walls", pack::to_text(&self.walls))
    }

    pub fn solve(&self) -> Result<Puzzle, NoRoute> {
        let graph = Graph::new(&self.grid);
        let mut passages = vec![0; graph.cells()];
        for cell in 0..graph.cells() {
            let walls = self.walls[cell / 4] >> (cell % 4 * 2);
            for side in each(graph.inner(cell) & !walls & (1 << UP | 1 << RIGHT)) {
                graph.open(&mut passages, cell, side);
            }
        }
        Puzzle::new(self.grid.clone(), &graph, passages, self.start, self.goals.clone(), Locks::none(graph.cells()))
    }
}

/// Reads `x,y`, or several such pairs.
fn read_cells(grid: &Grid, text: &str) -> Option<Vec<Cell>> {
    let mut numbers = text.split(',').map(|number| number.trim().parse::<u64>().ok());
    let mut cells = Vec::new();
    while let Some(x) = numbers.next() {
        let x = x.filter(|&x| x < grid.width() as u64)?;
        let y = numbers.next()?.filter(|&y| y < grid.height() as u64)?;
        cells.push(grid.row_start(y as usize) + x as usize);
    }
    Some(cells)
}
