//! The player's clicks, packed so that a long game is cheap to copy and to save.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::base::stopwatch::Millis;
use crate::mines::rules::Cell;

/// The numbers are those in a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    Open = 0,
    /// Plants a flag, or takes a flag or a question mark away.
    Flag = 1,
    /// Opens the neighbours of a number that has all its flags.
    Chord = 2,
    /// Turns a flag into a question mark.
    Question = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub click: Click,
    pub cell: Cell,
    /// The timer's reading.
    pub time: Millis,
}

/// Every click of a game, wasted ones included, because efficiency counts them.
/// Each is two varints: `4 × cell + click`, then the milliseconds since the click before.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    bytes: Vec<u8>,
    count: usize,
    last: Option<Move>,
}

impl History {
    /// `None` unless the bytes are exactly what `bytes` gives for some moves.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Some(unpack(bytes).collect::<Self>()).filter(|history| history.bytes == bytes)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn last(&self) -> Option<Move> {
        self.last
    }

    pub fn iter(&self) -> impl Iterator<Item = Move> {
        unpack(&self.bytes)
    }

    /// Whether the first clicks are those of `earlier`, at whatever times.
    pub fn starts_with(&self, earlier: &Self) -> bool {
        let untimed = |next: Move| (next.click, next.cell);
        self.iter().take(earlier.count).map(untimed).eq(earlier.iter().map(untimed))
    }

    /// A system clock that was set back cannot put a move before the last one.
    pub fn push(&mut self, next: Move) {
        let before = self.last.map_or(0, |last| last.time);
        let time = next.time.max(before);
        let code = next.cell as u64 * 4 + next.click as u64;
        self.bytes.extend(postcard::to_allocvec(&(code, time - before)).unwrap_or_default());
        self.count += 1;
        self.last = Some(Move { time, ..next });
    }
}

impl FromIterator<Move> for History {
    fn from_iter<I: IntoIterator<Item = Move>>(source: I) -> Self {
        let mut history = Self::default();
        for next in source {
            history.push(next);
        }
        history
    }
}

impl Serialize for History {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.bytes.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for History {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_bytes(&Vec::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("not moves"))
    }
}

/// Stops at the first bytes that are no move.
fn unpack(mut bytes: &[u8]) -> impl Iterator<Item = Move> {
    let mut time: Millis = 0;
    std::iter::from_fn(move || {
        let ((code, delay), rest) = postcard::take_from_bytes::<(u32, Millis)>(bytes).ok()?;
        (bytes, time) = (rest, time.checked_add(delay)?);
        let click = match code % 4 {
            0 => Click::Open,
            1 => Click::Flag,
            2 => Click::Chord,
            _ => Click::Question,
        };
        Some(Move { click, cell: code as usize / 4, time })
    })
}
