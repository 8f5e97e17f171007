//! Taps, long presses, drags and pinches, recognised from raw pointer events.

use super::camera::Point;

/// A finger wobbles by about this many pixels without meaning to move.
const WOBBLE: f64 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press(Point),
    Tap(Point),
    /// No tap follows a long press.
    LongPress(Point),
    Drag {
        start: Point,
        from: Point,
        to: Point,
    },
    /// A drag ended.
    Drop {
        start: Point,
        at: Point,
    },
    Pinch {
        centre: Point,
        factor: f64,
        shift: Point,
    },
    /// The press came to nothing: a second finger joined it, the browser took it, or a long press ended.
    Cancel,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Phase {
    #[default]
    Still,
    Dragging,
    /// No tap or drop can follow, though fingers may still be down.
    Ended,
}

#[derive(Debug, Default)]
pub struct Recogniser {
    /// The id and the latest position of each pointer that is down.
    pointers: Vec<(i32, Point)>,
    /// Where the first pointer went down.
    start: Point,
    phase: Phase,
}

impl Recogniser {
    /// The `primary` pointer begins a new gesture, even if the end of the last one was never reported.
    pub fn down(&mut self, id: i32, at: Point, primary: bool) -> Gesture {
        if primary || self.pointers.is_empty() {
            *self = Self { pointers: vec![(id, at)], start: at, phase: Phase::Still };
            return Gesture::Press(at);
        }
        self.pointers.push((id, at));
        self.phase = Phase::Ended;
        Gesture::Cancel
    }

    pub fn moved(&mut self, id: i32, to: Point) -> Option<Gesture> {
        let index = self.pointers.iter().position(|pointer| pointer.0 == id)?;
        let from = std::mem::replace(&mut self.pointers[index].1, to);
        if self.pointers.len() == 2 {
            let other = self.pointers[1 - index].1;
            let factor = (to - other).length().max(1.0) / (from - other).length().max(1.0);
            return Some(Gesture::Pinch { centre: (from + other) * 0.5, factor, shift: (to - from) * 0.5 });
        }
        match self.phase {
            Phase::Still if (to - self.start).length() > WOBBLE => {
                self.phase = Phase::Dragging;
                Some(Gesture::Drag { start: self.start, from: self.start, to })
            }
            Phase::Dragging => Some(Gesture::Drag { start: self.start, from, to }),
            Phase::Still | Phase::Ended => None,
        }
    }

    /// The press has lasted long enough to be a long one.
    pub fn held(&mut self) -> Option<Gesture> {
        (self.phase == Phase::Still && self.pointers.len() == 1).then(|| {
            self.phase = Phase::Ended;
            Gesture::LongPress(self.start)
        })
    }

    pub fn up(&mut self, id: i32, at: Point) -> Option<Gesture> {
        let gesture = match self.phase {
            Phase::Still => Gesture::Tap(self.start),
            Phase::Dragging => Gesture::Drop { start: self.start, at },
            Phase::Ended => Gesture::Cancel,
        };
        self.cancel(id).and(Some(gesture))
    }

    pub fn cancel(&mut self, id: i32) -> Option<Gesture> {
        self.pointers.remove(self.pointers.iter().position(|pointer| pointer.0 == id)?);
        self.phase = Phase::Ended;
        Some(Gesture::Cancel)
    }
}
