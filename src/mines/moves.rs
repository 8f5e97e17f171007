//! The player's clicks, packed so that a long game is cheap to copy and to save.

use super::rules::Cell;
use crate::base::stopwatch::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    Open,
    /// Plants a flag or pulls it up.
    Flag,
    /// Opens the neighbours of a number that has all its flags.
    Chord,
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
pub struct Moves {
    bytes: Vec<u8>,
    count: usize,
    last: Option<Move>,
}

impl Moves {
    /// `None` unless the bytes are exactly what `bytes` gives for some moves.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Some(unpack(bytes).collect::<Self>()).filter(|moves| moves.bytes == bytes)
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

    /// A system clock that was set back cannot put a move before the last one.
    pub fn push(&mut self, next: Move) {
        let before = self.last.map_or(0, |last| last.time);
        let time = next.time.max(before);
        for mut number in [next.cell as u64 * 4 + next.click as u64, time - before] {
            while number >= 0x80 {
                self.bytes.push(number as u8 | 0x80);
                number >>= 7;
            }
            self.bytes.push(number as u8);
        }
        self.count += 1;
        self.last = Some(Move { time, ..next });
    }
}

impl FromIterator<Move> for Moves {
    fn from_iter<I: IntoIterator<Item = Move>>(source: I) -> Self {
        let mut moves = Self::default();
        source.into_iter().for_each(|next| moves.push(next));
        moves
    }
}

/// Stops at the first bytes that are no move.
fn unpack(mut bytes: &[u8]) -> impl Iterator<Item = Move> {
    let mut time: Millis = 0;
    std::iter::from_fn(move || {
        let ((code, delay), rest) = postcard::take_from_bytes::<(u32, Millis)>(bytes).ok()?;
        (bytes, time) = (rest, time.checked_add(delay)?);
        let click = *[Click::Open, Click::Flag, Click::Chord].get(code as usize % 4)?;
        Some(Move { click, cell: code as usize / 4, time })
    })
}
