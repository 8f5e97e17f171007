//! What every algorithm works with.

use crate::base::random::Random;
use crate::maze::rules::graph::Graph;
use crate::maze::rules::grid::{Side, Sides};

pub struct Carver<'a> {
    pub graph: &'a Graph,
    pub passages: &'a mut [Sides],
    pub random: &'a mut Random,
}

/// For every set of sides, its members, three bits each.
const MEMBERS: [u32; 64] = {
    let mut members = [0; 64];
    let mut sides = 1;
    while sides < 64 {
        members[sides] = members[sides & (sides - 1)] << 3 | sides.trailing_zeros();
        sides += 1;
    }
    members
};

/// One of `sides`, which must not be empty.
#[inline]
pub fn pick(sides: Sides, random: &mut Random) -> Side {
    (MEMBERS[usize::from(sides & 63)] >> (3 * random.below(sides.count_ones())) & 7) as Side
}
