//! The outlines. Links depend on every point, so one that has been released never changes.

use serde::{Deserialize, Serialize};

use super::stencil::Stencil;
use crate::base::camera::Point;

/// Each one's name, the fewest squares along its longer side that show it, and its points from 0 to 100. The edge passes
/// through a point, or curves towards one that has a `~`. A `;` begins a hole.
const OUTLINES: [(&str, u8, &str); 12] = [
    ("heart", 7, "50,20 ~60,0 ~88,0 ~100,16 ~100,50 50,92 ~0,50 ~0,16 ~12,0 ~40,0"),
    ("star", 11, "50,0 67,29 100,37 78,62 81,95 50,82 19,95 22,62 0,37 33,29"),
    (
        "fish",
        12,
        "0,35 ~12,8 34,7 46,0 54,10 ~68,18 75,27 100,8 93,35 100,62 75,43 ~56,68 ~14,68;~16,23 ~25,23 ~25,32 ~16,32",
    ),
    (
        "cat",
        12,
        "6,0 20,11 34,11 48,0 ~54,30 44,40 ~66,52 68,82 ~78,80 ~72,44 ~90,40 ~94,94 62,100 10,100 ~2,70 14,42 ~0,34",
    ),
    (
        "rocket",
        13,
        "34,0 ~58,22 54,60 68,76 68,100 50,86 44,86 34,100 24,86 18,86 0,100 0,76 14,60 ~10,22;~27,30 ~41,30 ~41,44 ~27,44",
    ),
    ("tree", 12, "42,0 68,30 56,30 78,56 64,56 84,82 54,82 54,100 30,100 30,82 0,82 20,56 6,56 28,30 16,30"),
    ("house", 11, "50,0 68,16 68,4 84,4 84,30 100,46 88,46 88,96 60,96 60,68 40,68 40,96 12,96 12,46 0,46"),
    ("car", 13, "0,46 ~0,24 14,22 26,0 64,0 78,22 ~100,24 100,46 88,46 ~88,62 ~66,62 66,46 36,46 ~36,62 ~14,62 14,46"),
    ("boat", 13, "42,0 ~80,20 94,58 56,58 56,68 100,68 82,96 18,96 0,68 42,68 42,58 8,58"),
    (
        "butterfly",
        12,
        "50,22 ~66,0 ~100,0 ~100,34 76,44 ~96,54 ~92,84 ~64,84 50,62 ~36,84 ~8,84 ~4,54 24,44 ~0,34 ~0,0 ~34,0",
    ),
    ("moon", 10, "62,0 ~34,20 ~40,70 90,76 ~70,106 ~14,100 ~-6,50 ~16,0"),
    ("duck", 12, "0,24 14,16 ~18,0 ~50,0 ~54,28 44,40 ~72,48 100,30 ~102,82 58,88 ~8,90 ~8,50 22,38 14,32"),
];
/// The straight pieces in each curve.
const PIECES: u32 = 16;

/// An index into `OUTLINES`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outline(u8);

impl Outline {
    pub fn named() -> [(&'static str, Self); OUTLINES.len()] {
        std::array::from_fn(|index| (OUTLINES[index].0, Self(index as u8)))
    }

    pub fn name(self) -> &'static str {
        OUTLINES[usize::from(self.0)].0
    }

    pub(super) fn least_extent(self) -> Point {
        let (_, size) = self.edges();
        size * (f64::from(OUTLINES[usize::from(self.0)].1) / size.longer())
    }

    /// The outer edge and each hole's, with the top left at zero, and the size of the whole.
    pub fn edges(self) -> (Vec<Vec<Point>>, Point) {
        let mut edges: Vec<_> = OUTLINES[usize::from(self.0)].2.split(';').map(flattened).collect();
        let (corner, size) = Point::bounds(&edges[0]);
        for at in edges.iter_mut().flatten() {
            *at = *at - corner;
        }
        (edges, size)
    }

    pub(super) fn stencil(self, width: usize, height: usize) -> Stencil {
        let ((edges, size), mut stencil) = (self.edges(), Stencil::blank(width, height));
        let scaled = |at: Point| Point::new(at.x * width as f64 / size.x, at.y * height as f64 / size.y);
        // Each row is marked where an edge crosses it, and filled from one mark to the next.
        for piece in edges.iter().flat_map(|edge| edge.windows(2)) {
            let (from, to) = (scaled(piece[0]), scaled(piece[1]));
            for y in (from.y.min(to.y) + 0.5) as usize..(from.y.max(to.y) + 0.5) as usize {
                let x = (from.x + (to.x - from.x) * (y as f64 + 0.5 - from.y) / (to.y - from.y) + 0.5) as usize;
                stencil.set(x, y, !stencil.has(x, y));
            }
        }
        for y in 0..height {
            let mut is_inside = false;
            for x in 0..width {
                is_inside ^= stencil.has(x, y);
                stencil.set(x, y, is_inside);
            }
        }
        stencil
    }
}

/// A closed line, which ends where it began. Two curves in a row meet halfway between their points.
fn flattened(text: &str) -> Vec<Point> {
    let read = |word: &str| {
        let (x, y) = word.trim_start_matches('~').split_once(',')?;
        Some((Point::new(x.parse::<i32>().ok()?.into(), y.parse::<i32>().ok()?.into()), word.starts_with('~')))
    };
    let points: Vec<(Point, bool)> = text.split(' ').filter_map(read).collect();
    let mut line = Vec::new();
    for (index, &(at, is_curve)) in points.iter().enumerate() {
        let end = |offset: usize| match points[(index + offset) % points.len()] {
            (other, true) => (at + other) * 0.5,
            (other, false) => other,
        };
        if !is_curve {
            line.push(at);
            continue;
        }
        let (from, to) = (end(points.len() - 1), end(1));
        for piece in 0..PIECES {
            let part = f64::from(piece) / f64::from(PIECES);
            line.push(at + (from - at) * ((1.0 - part) * (1.0 - part)) + (to - at) * (part * part));
        }
    }
    line.push(line[0]);
    line
}
