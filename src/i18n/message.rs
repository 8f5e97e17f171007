//! A message's place among the texts.

/// It is the same in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message(u16);

/// So many messages fit in one part.
const PART: u16 = 1 << 12;

impl Message {
    pub(super) const fn at(part: u16, index: u16) -> Self {
        assert!(index < PART);
        Self(part * PART + index)
    }

    /// Its index in `PARTS`, and its index in that part.
    pub fn place(self) -> (usize, usize) {
        ((self.0 / PART).into(), (self.0 % PART).into())
    }
}
