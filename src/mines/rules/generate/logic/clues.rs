//! A stack of clues. Each entry is a site and a mask of directions from it, so nine are pushed with no branch.

use super::state::{MASK, MASK_BITS, Site};

#[derive(Default)]
pub struct Clues {
    pub entries: Vec<u32>,
}

impl Clues {
    #[inline(always)]
    pub fn push(&mut self, site: Site, directions: u32) {
        self.entries.push((site as u32) << MASK_BITS | directions);
        self.entries.truncate(self.entries.len() - usize::from(directions == 0));
    }

    #[inline(always)]
    pub fn peek(&self, offsets: &[isize; 9]) -> Option<Site> {
        let &top = self.entries.last()?;
        Some(((top >> MASK_BITS) as Site).wrapping_add_signed(offsets[last_direction(top)]))
    }

    #[inline(always)]
    pub fn pop(&mut self, offsets: &[isize; 9]) -> Option<Site> {
        let clue = self.peek(offsets)?;
        let top = self.entries.last_mut()?;
        *top ^= 1 << last_direction(*top);
        let is_used_up = *top & MASK == 0;
        self.entries.truncate(self.entries.len() - usize::from(is_used_up));
        Some(clue)
    }
}

#[inline(always)]
fn last_direction(entry: u32) -> usize {
    (entry & MASK | 1).ilog2() as usize
}
