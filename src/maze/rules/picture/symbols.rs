//! The signs in a maze, each as one line, alike on the screen and on paper.

use crate::maze::rules::geometry::{Point, on_circle, point};
use crate::maze::rules::grid::{Cell, Grid, Side};

/// Starts and ends on its right.
pub fn ring(centre: Point, radius: f64) -> Vec<Point> {
    (0..=24).map(|part| centre + on_circle(0.25 + f64::from(part) / 24.0) * radius).collect()
}

pub fn arrow(tail: Point, tip: Point) -> Vec<Point> {
    let back = tail - tip;
    let (barb, across) = (tip + back * 0.4, point(-back.y, back.x) * 0.3);
    vec![tail, tip, barb + across, tip, barb - across]
}

pub fn key(centre: Point) -> Vec<Point> {
    let mut line = ring(centre - point(0.17, 0.0), 0.13);
    let stem = [point(0.14, 0.0), point(0.14, 0.13), point(0.14, 0.0), point(0.3, 0.0), point(0.3, 0.16)];
    line.extend(stem.map(|offset| centre + offset));
    line
}

/// A barred gate across a side.
pub fn door(grid: &Grid, cell: Cell, side: Side) -> Vec<Point> {
    let gate = grid.gate(cell, side);
    let through = (gate - grid.centre(cell)).unit();
    let (depth, along) = (through * 0.15, point(-through.y, through.x) * 0.36);
    let corners = [gate + along + depth, gate + along - depth, gate - along - depth, gate - along + depth];
    [0, 1, 2, 3, 0, 2, 1, 3].map(|corner| corners[corner]).to_vec()
}
