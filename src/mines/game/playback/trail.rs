//! Thins a recorded pointer's places to a path that is cheap to save.

use crate::base::stopwatch::Millis;
use crate::mines::game::pointer_path::{PathPoint, PointerPath};
use crate::mines::rules::Size;
use crate::mines::rules::replay::{Act, CELL, MouseEvent};

/// Besides those of clicks. A point takes about three bytes.
const MOST_POINTS: usize = 3200;
/// A frame of the screen.
const SHORTEST_GAP: Millis = 16;

pub struct Trail {
    /// The board's far corner.
    corner: (i32, i32),
    /// Each with whether it is a click's.
    points: Vec<(PathPoint, bool)>,
}

impl Trail {
    pub fn new(size: Size) -> Self {
        let length = |cells: usize| cells as i32 * i32::from(CELL);
        Self { corner: (length(size.width()), length(size.height())), points: Vec::new() }
    }

    pub fn add(&mut self, event: MouseEvent, time: Millis, is_click: bool) {
        // EVF gives the far corner for every place off the board.
        if event.act == Act::ToggleMarks || (event.x, event.y) == self.corner {
            return;
        }
        let (x, y) = (event.x.clamp(0, self.corner.0 - 1) as u16, event.y.clamp(0, self.corner.1 - 1) as u16);
        self.points.push((PathPoint { time, x, y }, is_click));
    }

    /// Keeps the clicks, and the last point of each slice of time, so that the pointer rests where it did.
    pub fn thinned(mut self) -> PointerPath {
        self.drop_repeats();
        let mut gap = SHORTEST_GAP;
        while self.points.chunk_by(|one, next| one.0.time / gap == next.0.time / gap).count() > MOST_POINTS {
            gap += gap / 2;
        }
        let slices = self.points.chunk_by(|one, next| one.0.time / gap == next.0.time / gap && !one.1);
        slices.filter_map(|slice| slice.last()).map(|&(point, _)| point).collect()
    }

    /// The point that arrives at a click's place stands for the click.
    fn drop_repeats(&mut self) {
        self.points.dedup_by(|(next, is_click), (kept, is_kept_click)| {
            let is_repeat = (next.x, next.y) == (kept.x, kept.y);
            *is_kept_click |= is_repeat && *is_click;
            is_repeat
        });
    }
}
