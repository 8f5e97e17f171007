//! A whole maze as strokes, for files and for paper.

pub mod pen;
pub mod png;
pub mod svg;
pub mod symbols;
mod woven;

use super::geometry::{Point, point};
use super::grid::{Cell, Side, Sides, each};
use super::puzzle::Puzzle;
use super::tile::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Solution,
    Walls,
    /// The entrance and the exit.
    Marks,
    /// Keys and doors, which a wall's thickness would blot.
    Locks,
}

impl Ink {
    /// From the bottom up.
    pub const ALL: [Self; 4] = [Self::Solution, Self::Walls, Self::Marks, Self::Locks];

    pub fn rgb(self) -> [u8; 3] {
        if self == Self::Solution { [0xE8, 0x59, 0x4F] } else { [0; 3] }
    }
}

#[derive(Clone, Copy)]
enum Coat {
    Ink(Ink),
    /// A figure's edge, but not a bridge's, in bold so that the figure stands out.
    Rim,
}

pub struct Picture<'a> {
    puzzle: &'a Puzzle,
    /// For each cell, the sides by which the route leaves it. Empty if the route is not shown.
    solution: Vec<Sides>,
    /// The sides of the start and the goal that are left open in the outer wall, if they lie on it.
    entrance: Option<Side>,
    exit: Option<Side>,
    /// The length of the arrows, which must show however small the cells are drawn.
    arrow: f64,
    /// The thickness of the walls, in cells.
    pub thickness: f64,
}

impl<'a> Picture<'a> {
    pub fn new(puzzle: &'a Puzzle, solved: bool) -> Self {
        let (grid, extent) = (&puzzle.grid, puzzle.grid.extent());
        // A figure's ends open away from each other, where nothing else of it lies.
        let onward = match grid.design().figure {
            Some(_) => (grid.centre(puzzle.goals[0]) - grid.centre(puzzle.start)).unit(),
            None => point(0.0, 1.0),
        };
        let outer_side = |cell, sign: f64| {
            let outer = each(grid.sides(cell)).filter(|&side| grid.across(cell, side).is_none());
            outer.max_by_key(|&side| (grid.gate(cell, side).dot(onward) * sign * 100.0) as i32)
        };
        Self {
            puzzle,
            solution: if solved { puzzle.solution() } else { Vec::new() },
            entrance: outer_side(puzzle.start, -1.0),
            exit: outer_side(puzzle.goals[0], 1.0).filter(|_| puzzle.goals.len() == 1),
            arrow: (extent.longer() / 30.0).max(0.7),
            thickness: 0.1,
        }
    }

    /// The space round the maze. It is a whole number, so that square walls fall on whole pixels.
    pub fn margin(&self) -> f64 {
        (self.arrow * 1.4).ceil()
    }

    pub fn size(&self) -> Point {
        self.puzzle.grid.extent() + point(2.0, 2.0) * self.margin()
    }

    pub fn stroke_width(&self, ink: Ink) -> f64 {
        match ink {
            Ink::Solution => 0.25,
            Ink::Walls if self.is_woven() => self.thickness.min(woven::INSET),
            Ink::Walls => self.thickness,
            Ink::Marks => self.thickness.min(self.arrow / 8.0).max(0.06),
            Ink::Locks => 0.06,
        }
    }

    /// Gives every line in one ink, with the margin added to its points.
    pub fn strokes(&self, ink: Ink, draw: &mut dyn FnMut(&[Point])) {
        self.draw(Coat::Ink(ink), draw);
    }

    /// From the bottom up, each with its ink and its width.
    fn coats(&self) -> impl Iterator<Item = (Coat, Ink, f64)> {
        let has_rim = self.puzzle.grid.design().figure.is_some() && !self.is_woven();
        let rim = has_rim.then(|| (Coat::Rim, Ink::Walls, (2.5 * self.thickness).clamp(0.2, 0.4)));
        Ink::ALL.map(|ink| (Coat::Ink(ink), ink, self.stroke_width(ink))).into_iter().chain(rim)
    }

    fn draw(&self, coat: Coat, draw: &mut dyn FnMut(&[Point])) {
        let (corner, mut shifted) = (point(1.0, 1.0) * self.margin(), Vec::new());
        let draw = &mut |line: &[Point]| {
            shifted.clear();
            shifted.extend(line.iter().map(|&at| at + corner));
            draw(&shifted);
        };
        match coat {
            Coat::Ink(Ink::Solution) => self.route(draw),
            Coat::Ink(Ink::Walls) if self.is_woven() => self.woven_walls(draw),
            Coat::Ink(Ink::Walls) => self.walls(false, draw),
            Coat::Ink(Ink::Marks) => self.marks(draw),
            Coat::Ink(Ink::Locks) => self.locks(draw),
            Coat::Rim => self.walls(true, draw),
        }
    }

    fn openings(&self) -> impl Iterator<Item = (Cell, Side)> {
        let ends = [(self.puzzle.start, self.entrance), (self.puzzle.goals[0], self.exit)];
        ends.into_iter().filter_map(|(cell, side)| Some((cell, side?)))
    }

    fn is_woven(&self) -> bool {
        self.puzzle.grid.design().weave > 0
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        let grid = &self.puzzle.grid;
        (0..grid.cells()).filter(|&cell| grid.tile(cell) != Tile::Outside)
    }

    fn woven_walls(&self, draw: &mut dyn FnMut(&[Point])) {
        for cell in self.cells() {
            let openings = self.openings().filter(|opening| opening.0 == cell);
            let open = openings.fold(self.puzzle.open_sides(cell), |open, (_, side)| open | 1 << side);
            woven::draw_cell(&self.puzzle.grid, cell, open, draw);
        }
    }

    fn walls(&self, only_rim: bool, draw: &mut dyn FnMut(&[Point])) {
        let (grid, mut line) = (&self.puzzle.grid, Vec::new());
        for cell in self.cells().filter(|&cell| !only_rim || grid.tile(cell) != Tile::Bridge) {
            for side in each(grid.sides(cell) & !self.puzzle.open_sides(cell)) {
                let is_ours = match grid.across(cell, side) {
                    Some((next, _)) => next < cell && !only_rim,
                    None => self.openings().all(|opening| opening != (cell, side)),
                };
                if is_ours {
                    line.clear();
                    grid.trace(cell, side, &mut line);
                    draw(&line);
                }
            }
        }
    }

    fn route(&self, draw: &mut dyn FnMut(&[Point])) {
        let (grid, mut line) = (&self.puzzle.grid, Vec::new());
        for (cell, &exits) in self.solution.iter().enumerate() {
            for side in each(exits) {
                grid.draw_step(cell, side, &mut line, draw);
            }
        }
        for (cell, side) in self.openings().filter(|_| !self.solution.is_empty()) {
            draw(&[grid.centre(cell), grid.gate(cell, side)]);
        }
    }

    fn marks(&self, draw: &mut dyn FnMut(&[Point])) {
        let Puzzle { grid, start, goals, .. } = self.puzzle;
        for (cell, side) in self.openings() {
            let out = (grid.gate(cell, side) - grid.centre(cell)).unit() * self.arrow;
            let near = grid.gate(cell, side) + out * 0.25;
            draw(&if cell == *start { symbols::arrow(near + out, near) } else { symbols::arrow(near, near + out) });
        }
        // An end that is not on the edge gets a ring, or a cross.
        if self.entrance.is_none() {
            draw(&symbols::ring(grid.centre(*start), 0.25));
        }
        for &goal in goals.iter().filter(|_| self.exit.is_none()) {
            for arm in [point(0.22, 0.22), point(0.22, -0.22)] {
                draw(&[grid.centre(goal) - arm, grid.centre(goal) + arm]);
            }
        }
    }

    fn locks(&self, draw: &mut dyn FnMut(&[Point])) {
        let Puzzle { grid, keys, .. } = self.puzzle;
        for &key in keys {
            draw(&symbols::key(grid.centre(key)));
        }
        for (cell, side) in (0..grid.cells()).filter_map(|cell| Some((cell, self.puzzle.door_into(cell)?.1))) {
            draw(&symbols::door(grid.gate(cell, side)));
        }
    }
}
