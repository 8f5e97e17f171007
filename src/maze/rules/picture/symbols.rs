//! The signs in a maze, each as one line, alike on the screen and on paper.

use crate::maze::rules::geometry::{Point, on_circle, point};

/// Starts and ends on its right.
pub fn ring(centre: Point, radius: f64) -> Vec<Point> {
    (0..=24).map(|part| centre + on_circle(0.25 + f64::from(part) / 24.0) * radius).collect()
}

/// To be filled, which is several times as quick to draw as a stroked dot.
pub fn crumb(centre: Point) -> [Point; 4] {
    [point(-1.0, -1.0), point(1.0, -1.0), point(1.0, 1.0), point(-1.0, 1.0)].map(|corner| centre + corner * 0.115)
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

/// An upright padlock: its body, then its shackle.
pub fn door(centre: Point) -> Vec<Point> {
    let body = [point(0.14, -0.04), point(0.23, -0.04), point(0.23, 0.28), point(-0.23, 0.28), point(-0.23, -0.04)];
    let shackle = (-4..=4).map(|part| point(0.0, -0.19) + on_circle(f64::from(part) / 16.0) * 0.14);
    let outline = [point(-0.14, -0.04)].into_iter().chain(shackle).chain(body).chain([body[0]]);
    outline.map(|offset| centre + offset).collect()
}

pub fn star(centre: Point) -> Vec<Point> {
    (0..=10).map(|part| centre + on_circle(f64::from(part) / 10.0) * if part % 2 == 0 { 0.75 } else { 0.36 }).collect()
}
