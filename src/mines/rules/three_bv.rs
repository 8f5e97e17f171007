//! 3BV: the fewest clicks that clear a board without chording.

use super::{Cell, Layout};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ThreeBv {
    /// The openings, plus the numbers that touch no zero.
    pub total: usize,
    /// How many of those are open. An opening counts once all its zeros are.
    pub cleared: usize,
    pub openings: usize,
}

impl ThreeBv {
    pub fn of(layout: &Layout, is_open: impl Fn(Cell) -> bool) -> Self {
        let size = layout.size();
        let is_zero = |cell| layout.number(cell) == Some(0);
        let mut count = Self::default();
        let mut seen = vec![false; size.cells()];
        for cell in 0..size.cells() {
            if seen[cell] || layout.is_mine(cell) || !is_zero(cell) && size.neighbours(cell).any(is_zero) {
                continue;
            }
            seen[cell] = true;
            let mut all_open = true;
            let mut waiting = vec![cell];
            while let Some(member) = waiting.pop() {
                all_open &= is_open(member);
                for next in size.neighbours(member) {
                    if is_zero(next) && !std::mem::replace(&mut seen[next], true) {
                        waiting.push(next);
                    }
                }
            }
            count.total += 1;
            count.cleared += usize::from(all_open);
            count.openings += usize::from(is_zero(cell));
        }
        count
    }
}
