//! The solver that decides which boards need no guess. Any change to it changes the boards that seeds give.
//!
//! It knows the layout, which makes its rules tests on bit masks, with no counting:
//! - One clue settles its unknown neighbours when they are all safe or all mines.
//! - Two clues settle the cells that they do not share when one's are all mines and the other's all safe.
//! - The mine total settles the last unknown cells when they are all safe or all mines.
//!
//! Neither clue rule depends on what lies in a cell that it leaves unknown. So changing such a cell undoes nothing.

use crate::mines::rules::{Cell, Size};

/// An index into the board with a margin round it, which spares all checks for the edge.
pub type Site = usize;

const MARGIN: usize = 2;
const DIRECTIONS: [(isize, isize); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// A site's state: its unknown safe neighbours, its unknown mined neighbours, and flags.
const SAFE_AROUND: u32 = 0xFF;
const MINES_AROUND: u32 = 0xFF00;
const AROUND: u32 = SAFE_AROUND | MINES_AROUND;
const MINE: u32 = 1 << 16;
const UNKNOWN: u32 = 1 << 17;
const OPEN: u32 = 1 << 18;
/// Listed in `Logic::changed`.
const CHANGED: u32 = 1 << 19;

/// Where a second clue can lie, relative to the first, and share cells with it.
struct Partner {
    offset: isize,
    /// The neighbours that only the first clue has, and those that only the second has, as safe and as mines.
    own: u32,
    theirs: u32,
}

pub struct Logic {
    size: Size,
    start: Site,
    offsets: [isize; 8],
    partners: Vec<Partner>,
    /// Every site's state before the first click.
    hidden: Vec<u32>,
    states: Vec<u32>,
    pub mine_count: usize,
    /// How many safe cells, and how many mines, are unknown.
    pub unknown: [usize; 2],
    /// Clues to which the one-clue rule applies.
    ready: Vec<u32>,
    /// Clues that have changed since the two-clue rule was last tried on them.
    changed: Vec<u32>,
    /// Clues on which both rules have failed. Some may have been settled since.
    pub stuck: Vec<u32>,
    /// All the work so far, in about the time it takes to settle a cell.
    pub steps: u64,
}

impl Logic {
    /// A board with no mines.
    pub fn new(size: Size, start: Cell) -> Self {
        let stride = size.width() + MARGIN;
        let offset = |(x, y): (isize, isize)| y * stride as isize + x;
        let beyond = |x: isize, y: isize| {
            let apart =
                |&direction: &usize| (DIRECTIONS[direction].0 - x).abs().max((DIRECTIONS[direction].1 - y).abs()) > 1;
            (0..8).filter(apart).fold(0, |mask, direction| mask | 0x101 << direction)
        };
        let nearby = (0..25).map(|index| (index % 5 - 2, index / 5 - 2)).filter(|&step| step != (0, 0));
        let partner = |(x, y)| Partner { offset: offset((x, y)), own: beyond(x, y), theirs: beyond(-x, -y) };
        let hidden = vec![0; stride * (size.height() + 2 * MARGIN) + 2 * MARGIN];
        let mut logic = Self {
            size,
            start,
            offsets: DIRECTIONS.map(offset),
            partners: nearby.map(partner).collect(),
            states: hidden.clone(),
            hidden,
            mine_count: 0,
            unknown: [0; 2],
            ready: Vec::new(),
            changed: Vec::new(),
            stuck: Vec::new(),
            steps: 0,
        };
        logic.start = logic.site(start);
        for cell in 0..size.cells() {
            let site = logic.site(cell);
            logic.hidden[site] |= UNKNOWN;
            for (direction, neighbour) in logic.around(site).into_iter().enumerate() {
                logic.hidden[neighbour] |= 0x80 >> direction;
            }
        }
        logic
    }

    pub fn site(&self, cell: Cell) -> Site {
        let (x, y) = self.size.xy(cell);
        (y + MARGIN) * (self.size.width() + MARGIN) + x + MARGIN
    }

    #[inline]
    pub fn around(&self, site: Site) -> [Site; 8] {
        self.offsets.map(|offset| site.wrapping_add_signed(offset))
    }

    pub fn is_mine(&self, site: Site) -> bool {
        self.hidden[site] & MINE != 0
    }

    pub fn is_unknown(&self, site: Site) -> bool {
        self.states[site] & UNKNOWN != 0
    }

    pub fn is_open(&self, site: Site) -> bool {
        self.states[site] & OPEN != 0
    }

    /// One more than the last site.
    pub fn site_count(&self) -> usize {
        self.states.len()
    }

    /// A clue's unknown neighbours that are mines, or that are safe, as a mask over `around`.
    pub fn unknown_around(&self, clue: Site, mines: bool) -> u8 {
        (self.states[clue] >> (8 * u32::from(mines))) as u8
    }

    /// Lays or lifts a mine, for the next `solve`.
    pub fn flip(&mut self, site: Site) {
        self.mine_count = if self.is_mine(site) { self.mine_count - 1 } else { self.mine_count + 1 };
        self.steps += 1;
        self.hidden[site] ^= MINE;
        for direction in 0..8 {
            self.hidden[site.wrapping_add_signed(self.offsets[direction])] ^= 0x8080 >> direction;
        }
    }

    /// Lays or lifts a mine in an unknown cell, so that `resume` can go on.
    pub fn flip_unknown(&mut self, site: Site) {
        self.unknown[usize::from(self.is_mine(site))] -= 1;
        self.flip(site);
        self.unknown[usize::from(self.is_mine(site))] += 1;
        self.states[site] ^= MINE;
        for (direction, neighbour) in self.around(site).into_iter().enumerate() {
            self.update(neighbour, self.states[neighbour] ^ 0x8080 >> direction);
        }
    }

    /// Whether the rules clear the board from the first click.
    pub fn solve(&mut self) -> bool {
        self.begin();
        self.resume()
    }

    /// Hides every cell and makes the first click.
    pub fn begin(&mut self) {
        self.states.copy_from_slice(&self.hidden);
        self.steps += 1 + self.states.len() as u64 / 64;
        self.unknown = [self.size.cells() - self.mine_count, self.mine_count];
        self.ready.clear();
        self.changed.clear();
        self.stuck.clear();
        self.settle(self.start);
    }

    pub fn resume(&mut self) -> bool {
        while !self.is_all_one_kind() {
            if !self.advance(true) {
                return false;
            }
        }
        true
    }

    /// Whether the mine total settles all the unknown cells.
    pub fn is_all_one_kind(&self) -> bool {
        self.unknown[0] == 0 || self.unknown[1] == 0
    }

    /// Looks at the next waiting clue, if there is one.
    #[inline(always)]
    pub fn advance(&mut self, pairs: bool) -> bool {
        if let Some(clue) = self.ready.pop() {
            let state = self.states[clue as Site];
            if is_ready(state) {
                self.settle_around(clue as Site, state & AROUND);
            }
        } else if let Some(clue) = self.changed.pop() {
            self.states[clue as Site] &= !CHANGED;
            if self.states[clue as Site] & AROUND != 0 && !(pairs && self.try_pairs(clue as Site)) {
                self.stuck.push(clue);
            }
        } else {
            return false;
        }
        true
    }

    fn try_pairs(&mut self, clue: Site) -> bool {
        self.steps += 1;
        let state = self.states[clue];
        for partner in &self.partners {
            let other = clue.wrapping_add_signed(partner.offset);
            let other_state = self.states[other];
            let (own, theirs) = (state & partner.own, other_state & partner.theirs);
            // With the partner's halves exchanged, the rule is that all the unshared cells lie in one half.
            let unshared = own | u32::from((theirs as u16).swap_bytes());
            if (other_state & OPEN != 0) & is_ready(unshared) {
                self.settle_around(clue, own);
                self.settle_around(other, theirs);
                self.update(clue, self.states[clue]);
                return true;
            }
        }
        false
    }

    fn settle_around(&mut self, clue: Site, cells: u32) {
        let mut directions = (cells | cells >> 8) as u8;
        while directions != 0 {
            self.settle(clue.wrapping_add_signed(self.offsets[directions.trailing_zeros() as usize]));
            directions &= directions - 1;
        }
    }

    /// Opens an unknown cell, or flags it if it is a mine.
    pub fn settle(&mut self, site: Site) {
        let state = self.states[site] & !UNKNOWN;
        let is_mine = state & MINE != 0;
        self.steps += 1;
        self.unknown[usize::from(is_mine)] -= 1;
        self.update(site, if is_mine { state } else { state | OPEN });
        for direction in 0..8 {
            let neighbour = site.wrapping_add_signed(self.offsets[direction]);
            self.update(neighbour, self.states[neighbour] & !(0x8080 >> direction));
        }
    }

    #[inline]
    fn update(&mut self, site: Site, mut state: u32) {
        if state & OPEN != 0 && state & AROUND != 0 {
            if is_ready(state) {
                self.ready.push(site as u32);
            } else if state & CHANGED == 0 {
                state |= CHANGED;
                self.changed.push(site as u32);
            }
        }
        self.states[site] = state;
    }
}

/// Whether there are unknown neighbours, all of one kind.
#[inline]
fn is_ready(state: u32) -> bool {
    (state & SAFE_AROUND == 0) != (state & MINES_AROUND == 0)
}
