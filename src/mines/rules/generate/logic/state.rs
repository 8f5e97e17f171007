//! What the solver holds for a site, packed into one word.

/// An index into the board with a margin round it, which spares all checks for the edge.
pub type Site = usize;

/// A site itself, and then its neighbours. Direction `9 - d` is the opposite of `d`.
pub const DIRECTIONS: [(isize, isize); 9] =
    [(0, 0), (-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// A site's state has a mask of directions for its unknown safe neighbours, and one for its unknown mined neighbours.
/// A spare bit above each takes the carry that shows whether it is empty.
pub const MASK: u32 = 0x1FF;
pub const MASK_BITS: u32 = 10;
pub const BOTH: u32 = 1 | 1 << MASK_BITS;
/// A site that is not open is in both of its own masks, so no rule applies to it.
pub const CLOSED: u32 = BOTH;
pub const AROUND: u32 = MASK * BOTH - CLOSED;
pub const CARRIES: u32 = (MASK + 1) * BOTH;
/// Open, and not waiting in `changed`.
pub const UNLISTED: u32 = 1 << 29;
pub const MINE: u32 = 1 << 30;
pub const UNKNOWN: u32 = 1 << 31;

/// Toggles a site's `flag`, and its bit in the chosen `masks` of each neighbour.
#[inline]
pub fn toggle(states: &mut [u32], offsets: &[isize; 9], site: Site, flag: u32, masks: u32) {
    states[site] ^= flag;
    for direction in 1..9 {
        states[site.wrapping_add_signed(offsets[direction])] ^= masks << (9 - direction);
    }
}

/// Of the five by five sites round a clue, the others that touch any neighbour in the low mask of `state`.
#[inline]
pub fn touching(state: u32) -> u32 {
    // Each neighbour goes to the top left of the three by three sites round it, in rows of five, and is then spread.
    let corners = (state & 0b1110) >> 1 | (state & 1 << 4) << 1 | (state & 1 << 5) << 2 | (state & 0b111 << 6) << 4;
    let rows = corners | corners << 1 | corners << 2;
    (rows | rows << 5 | rows << 10) & !(1 << 12)
}

/// Whether there are unknown neighbours, all of one kind.
#[inline]
pub fn is_ready(state: u32) -> bool {
    (state & MASK == 0) != (state & MASK << MASK_BITS == 0)
}
