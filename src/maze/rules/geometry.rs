//! Where the cells lie on a page, in units of about one cell, with y downwards.

use std::f64::consts::TAU;

use super::grid::{ANTICLOCKWISE, CLOCKWISE, Cell, Grid, INWARD, OUTWARD, Shape, Side};
pub use crate::base::camera::Point;

/// From a hexagon's centre to a corner, when its flat sides are 1 apart.
const HEX_RADIUS: f64 = 0.577_350_26;
const TRIANGLE_SIDE: f64 = 1.5;
const TRIANGLE_HEIGHT: f64 = 1.299_038_1;
/// A whole ring is drawn as at least this many straight pieces, which the eye takes for a circle.
const PIECES_OF_A_RING: usize = 96;

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

/// The point at this part of a turn clockwise from the top of the unit circle. A short series is exact enough to draw
/// with, and much smaller than the library's sine.
pub fn on_circle(turns: f64) -> Point {
    let angle = (turns - (turns + 0.5).floor()) * TAU;
    let (mut sum, mut term) = (Point::default(), point(0.0, -1.0));
    for power in 1..18 {
        sum = sum + term;
        term = point(-term.y, term.x) * (angle / power as f64);
    }
    sum
}

impl Grid {
    /// The bottom right corner of the whole maze, whose top left corner is at zero.
    pub fn extent(&self) -> Point {
        let (width, height) = (self.width() as f64, self.height() as f64);
        match self.shape() {
            Shape::Square => point(width, height),
            Shape::Hex => point((1.5 * width + 0.5) * HEX_RADIUS, height + 0.5),
            Shape::Triangle => point((width + 1.0) * TRIANGLE_SIDE / 2.0, height * TRIANGLE_HEIGHT),
            Shape::Circle => point(2.0 * height, 2.0 * height),
        }
    }

    /// The least grid with this extent.
    pub(super) fn spanning(shape: Shape, Point { x, y }: Point) -> Self {
        let (columns, rows) = match shape {
            Shape::Square => (x, y),
            Shape::Hex => ((x / HEX_RADIUS - 0.5) / 1.5, y - 0.5),
            Shape::Triangle => (x * 2.0 / TRIANGLE_SIDE - 1.0, y / TRIANGLE_HEIGHT),
            Shape::Circle => (x / 2.0, y / 2.0),
        };
        // A grid's own extent gives that grid, despite rounding.
        Self::fitted(shape, (columns + 0.99) as usize, (rows + 0.99) as usize)
    }

    pub fn centre(&self, cell: Cell) -> Point {
        let (column, row) = self.locate(cell);
        self.centre_at(column, row)
    }

    #[inline]
    pub(super) fn centre_at(&self, column: usize, row: usize) -> Point {
        let (x, y) = (column as f64, row as f64);
        match self.shape() {
            Shape::Square => point(x + 0.5, y + 0.5),
            Shape::Hex => point((1.5 * x + 1.0) * HEX_RADIUS, y + 0.5 + (column % 2) as f64 / 2.0),
            Shape::Triangle => {
                let thirds = if Self::points_up_at(column, row) { 2.0 } else { 1.0 };
                point((x + 1.0) * TRIANGLE_SIDE / 2.0, (y + thirds / 3.0) * TRIANGLE_HEIGHT)
            }
            Shape::Circle if row == 0 => self.polar(0.0, 0.0),
            Shape::Circle => self.polar(y + 0.5, (x + 0.5) / self.row_length(row) as f64),
        }
    }

    fn polar(&self, radius: f64, turns: f64) -> Point {
        self.extent() * 0.5 + on_circle(turns) * radius
    }

    /// Adds the points along one side, clockwise round the cell. All its sides in order make its outline.
    pub fn trace(&self, cell: Cell, side: Side, line: &mut Vec<Point>) {
        const SQUARE: [Point; 4] = [point(-0.5, -0.5), point(0.5, -0.5), point(0.5, 0.5), point(-0.5, 0.5)];
        const HEX: [Point; 6] = {
            let (near, far) = (HEX_RADIUS / 2.0, HEX_RADIUS);
            [
                point(-near, -0.5),
                point(near, -0.5),
                point(far, 0.0),
                point(near, 0.5),
                point(-near, 0.5),
                point(-far, 0.0),
            ]
        };
        // A triangle is a square whose missing side has shrunk to a point.
        const TRIANGLES: [[Point; 4]; 2] = {
            let (half, third) = (TRIANGLE_SIDE / 2.0, TRIANGLE_HEIGHT / 3.0);
            let (top, bottom) = (point(0.0, -2.0 * third), point(0.0, 2.0 * third));
            [
                [point(-half, -third), point(half, -third), bottom, bottom],
                [top, top, point(half, third), point(-half, third)],
            ]
        };
        let corners: &[Point] = match self.shape() {
            Shape::Square => &SQUARE,
            Shape::Hex => &HEX,
            Shape::Triangle => &TRIANGLES[usize::from(self.points_up(cell))],
            Shape::Circle => return self.trace_ring(cell, side, line),
        };
        let (centre, side) = (self.centre(cell), usize::from(side));
        line.push(centre + corners[side]);
        line.push(centre + corners[(side + 1) % corners.len()]);
    }

    fn trace_ring(&self, cell: Cell, side: Side, line: &mut Vec<Point>) {
        let (column, ring) = self.locate(cell);
        let (inner, outer) = (ring as f64, ring as f64 + 1.0);
        let span = 1.0 / self.row_length(ring) as f64;
        let (first, last) = (column as f64 * span, (column + 1) as f64 * span);
        let (radius, from, sweep) = match side {
            CLOCKWISE if cell > 0 => return line.extend([self.polar(outer, last), self.polar(inner, last)]),
            ANTICLOCKWISE if cell > 0 => return line.extend([self.polar(inner, first), self.polar(outer, first)]),
            INWARD if cell > 0 => (inner, last, -span),
            _ if self.splits(ring) => {
                let part = 1.0 / self.row_length(ring + 1) as f64;
                (outer, first + f64::from(side - OUTWARD) * part, part)
            }
            _ => (outer, first, span),
        };
        let pieces = ((sweep.abs() * PIECES_OF_A_RING as f64 + 0.9) as usize).max(1);
        for piece in 0..=pieces {
            line.push(self.polar(radius, from + sweep * piece as f64 / pieces as f64));
        }
    }

    /// The middle of a side.
    pub fn gate(&self, cell: Cell, side: Side) -> Point {
        let mut line = Vec::new();
        self.trace(cell, side, &mut line);
        (line[line.len() / 2] + line[(line.len() - 1) / 2]) * 0.5
    }

    /// Adds the points of a step's path: from centre to centre, bending with the ring if it is in one.
    pub fn trace_step(&self, cell: Cell, side: Side, line: &mut Vec<Point>) {
        line.push(self.centre(cell));
        match self.shape() {
            Shape::Circle => line.push(self.gate(cell, side)),
            Shape::Square | Shape::Hex | Shape::Triangle => {}
        }
        line.extend(self.across(cell, side).map(|(next, _)| self.centre(next)));
    }

    /// Like `trace_step`, but a step that goes under a crossing is two lines, with a gap for the passage above.
    pub fn draw_step(&self, cell: Cell, side: Side, line: &mut Vec<Point>, draw: &mut dyn FnMut(&[Point])) {
        line.clear();
        self.trace_step(cell, side, line);
        match line[..] {
            [from, to] if self.goes_under(cell, side) == Some(true) => {
                draw(&[from, from + (to - from) * 0.25]);
                draw(&[to + (from - to) * 0.25, to]);
            }
            _ => draw(line),
        }
    }

    /// Every cell that may show in a rectangle, in time that depends on the rectangle and hardly on the maze.
    pub fn cells_within(&self, top_left: Point, bottom_right: Point) -> Vec<Cell> {
        // No cell reaches further than this from its centre, and no two in a row are twice this far apart.
        const REACH: f64 = 1.0;
        let (low, high) = (top_left - point(REACH, REACH), bottom_right + point(REACH, REACH));
        let row_height = self.extent().y / self.height() as f64;
        let rows = match self.shape() {
            Shape::Circle => {
                let (distance, radius) = ((low + high - self.extent()).length() / 2.0, (high - low).length() / 2.0);
                (distance - radius - 1.0) as usize..self.height().min((distance + radius + 1.0) as usize)
            }
            Shape::Square | Shape::Hex | Shape::Triangle => {
                (low.y / row_height - 1.0) as usize..self.height().min((high.y / row_height + 2.0) as usize)
            }
        };
        let mut cells = Vec::new();
        for row in rows {
            let mut cell = self.row_start(row);
            while cell < self.row_start(row + 1) {
                let Point { x, y } = self.centre(cell);
                let outside = (low.x - x).max(x - high.x).max(low.y - y).max(y - high.y);
                if outside <= 0.0 {
                    cells.push(cell);
                }
                cell += ((outside / (2.0 * REACH)) as usize).clamp(1, self.row_length(row));
            }
        }
        cells
    }
}
