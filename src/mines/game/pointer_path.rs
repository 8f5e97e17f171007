//! Where the pointer went in an imported replay, packed like the history.

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::base::stopwatch::Millis;

/// The pointer stays here until the next point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PathPoint {
    /// The timer's reading.
    pub time: Millis,
    /// In sixteenths of a cell from the board's corner.
    pub x: u16,
    pub y: u16,
}

/// Each point is three varints, the steps from the point before: milliseconds, then `x` and `y` in zigzag form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct PointerPath(Vec<u8>);

impl PointerPath {
    /// `None` unless the bytes are whole points. They may lie off any board.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (mut rest, mut point) = (bytes, PathPoint::default());
        while !rest.is_empty() {
            point = step(&mut rest, point)?;
        }
        Some(Self(bytes.to_vec()))
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn points(&self) -> impl Iterator<Item = PathPoint> {
        let (mut rest, mut point) = (self.bytes(), PathPoint::default());
        std::iter::from_fn(move || {
            point = step(&mut rest, point)?;
            Some(point)
        })
    }
}

/// A point is never put before the one that it follows.
impl FromIterator<PathPoint> for PointerPath {
    fn from_iter<I: IntoIterator<Item = PathPoint>>(source: I) -> Self {
        let (mut bytes, mut last) = (Vec::new(), PathPoint::default());
        for next in source {
            let time = next.time.max(last.time);
            let (across, down) = (next.x.wrapping_sub(last.x).cast_signed(), next.y.wrapping_sub(last.y).cast_signed());
            bytes.extend(postcard::to_allocvec(&(time - last.time, across, down)).unwrap_or_default());
            last = PathPoint { time, ..next };
        }
        Self(bytes)
    }
}

impl<'de> Deserialize<'de> for PointerPath {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_bytes(&Vec::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("not a path"))
    }
}

fn step(bytes: &mut &[u8], from: PathPoint) -> Option<PathPoint> {
    let ((delay, across, down), rest) = postcard::take_from_bytes::<(Millis, i16, i16)>(bytes).ok()?;
    *bytes = rest;
    let (x, y) = (from.x.wrapping_add_signed(across), from.y.wrapping_add_signed(down));
    Some(PathPoint { time: from.time.checked_add(delay)?, x, y })
}
