//! The solver that decides which boards need no guess. Any change to its rules, or to the order in which it applies
//! them, changes its step counts and so the boards that seeds give.
//!
//! It knows the layout, which makes its rules tests on bit masks, with no counting:
//! - One clue settles its unknown neighbours when they are all safe or all mines.
//! - Two clues settle the cells that they do not share when one's are all mines and the other's all safe.
//! - The mine total settles the last unknown cells when they are all safe or all mines.
//!
//! Neither clue rule depends on what lies in a cell that it leaves unknown. So changing such a cell undoes nothing.

mod checkpoints;
mod clues;
mod replay;
mod state;

use crate::mines::rules::{Cell, Size};
pub use checkpoints::Checkpoints;
use clues::Clues;
pub use replay::Replayer;
pub use state::Site;
use state::{
    AROUND, BOTH, CARRIES, CLOSED, DIRECTIONS, MASK, MASK_BITS, MINE, UNKNOWN, UNLISTED, is_ready, toggle, touching,
};

const MARGIN: usize = 2;

/// Where a second clue can lie, relative to the first, and share cells with it.
struct Partner {
    offset: isize,
    /// The neighbours that only the first clue has, and those that only the second has, as safe and as mines.
    own: u32,
    theirs: u32,
}

/// Is shown each state before the solver uses or changes it.
trait Watcher {
    fn see(&mut self, site: Site, state: u32);
}

impl Watcher for () {
    #[inline(always)]
    fn see(&mut self, _: Site, _: u32) {}
}

pub struct Logic {
    size: Size,
    start: Site,
    offsets: [isize; 9],
    /// The five by five sites round a clue, in reading order.
    partners: Vec<Partner>,
    /// Every site's state before the first click.
    hidden: Vec<u32>,
    states: Vec<u32>,
    pub mine_count: usize,
    /// How many safe cells, and how many mines, are unknown.
    pub unknown: [usize; 2],
    /// Clues to which the one-clue rule applies.
    ready: Clues,
    /// Clues that have changed since the two-clue rule was last tried on them.
    changed: Clues,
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
            (0..9).filter(apart).fold(CLOSED, |mask, direction| mask | BOTH << direction)
        };
        let nearby = (0..25).map(|index| (index % 5 - 2, index / 5 - 2));
        let partner = |(x, y)| Partner { offset: offset((x, y)), own: beyond(x, y), theirs: beyond(-x, -y) };
        let hidden = vec![CLOSED; stride * (size.height() + 2 * MARGIN) + 2 * MARGIN];
        let mut logic = Self {
            size,
            start,
            offsets: DIRECTIONS.map(offset),
            partners: nearby.map(partner).collect(),
            states: hidden.clone(),
            hidden,
            mine_count: 0,
            unknown: [0; 2],
            ready: Clues::default(),
            changed: Clues::default(),
            stuck: Vec::new(),
            steps: 0,
        };
        logic.start = logic.site(start);
        for cell in 0..size.cells() {
            let site = logic.site(cell);
            toggle(&mut logic.hidden, &logic.offsets, site, UNKNOWN, 1);
        }
        logic
    }

    pub fn site(&self, cell: Cell) -> Site {
        let (x, y) = self.size.xy(cell);
        (y + MARGIN) * (self.size.width() + MARGIN) + x + MARGIN
    }

    #[inline]
    pub fn around(&self, site: Site) -> [Site; 8] {
        std::array::from_fn(|index| site.wrapping_add_signed(self.offsets[index + 1]))
    }

    pub fn is_mine(&self, site: Site) -> bool {
        self.hidden[site] & MINE != 0
    }

    pub fn is_unknown(&self, site: Site) -> bool {
        self.states[site] & UNKNOWN != 0
    }

    pub fn is_open(&self, site: Site) -> bool {
        self.states[site] & CLOSED == 0
    }

    /// One more than the last site.
    pub fn site_count(&self) -> usize {
        self.states.len()
    }

    /// A clue's unknown neighbours that are mines, or that are safe, as a mask over `around`.
    pub fn unknown_around(&self, clue: Site, mines: bool) -> u8 {
        (self.states[clue] >> (1 + MASK_BITS * u32::from(mines))) as u8
    }

    /// Lays or lifts a mine, for the next `solve`.
    pub fn flip(&mut self, site: Site) {
        self.mine_count = if self.is_mine(site) { self.mine_count - 1 } else { self.mine_count + 1 };
        self.steps += 1;
        toggle(&mut self.hidden, &self.offsets, site, MINE, BOTH);
    }

    /// Lays or lifts a mine in an unknown cell, so that `resume` can go on.
    pub fn flip_unknown(&mut self, site: Site) {
        self.unknown[usize::from(self.is_mine(site))] -= 1;
        self.flip(site);
        self.unknown[usize::from(self.is_mine(site))] += 1;
        toggle(&mut self.states, &self.offsets, site, MINE, BOTH);
        self.around(site).into_iter().for_each(|neighbour| self.list(neighbour));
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
        self.ready.entries.clear();
        self.changed.entries.clear();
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
        self.advance_watched(pairs, &mut ())
    }

    /// Opens an unknown cell, or flags it if it is a mine.
    pub fn settle(&mut self, site: Site) {
        self.settle_watched(site, 0, &mut ());
    }

    #[inline(always)]
    fn advance_watched(&mut self, pairs: bool, watcher: &mut impl Watcher) -> bool {
        if let Some(clue) = self.ready.pop(&self.offsets) {
            let state = self.states[clue];
            watcher.see(clue, state);
            if is_ready(state) {
                self.settle_around(clue, state, watcher);
            }
        } else if let Some(clue) = self.changed.pop(&self.offsets) {
            watcher.see(clue, self.states[clue]);
            self.states[clue] |= UNLISTED;
            if self.states[clue] & AROUND != 0 && !(pairs && self.try_pairs(clue, watcher)) {
                self.stuck.push(clue as u32);
            }
        } else {
            return false;
        }
        true
    }

    fn try_pairs(&mut self, clue: Site, watcher: &mut impl Watcher) -> bool {
        self.steps += 1;
        let state = self.states[clue];
        // No clue is ready, so the rule can hold only for a partner that shares both a safe cell and a mine.
        let mut candidates = touching(state) & touching(state >> MASK_BITS);
        while candidates != 0 {
            let partner = &self.partners[candidates.trailing_zeros() as usize];
            candidates &= candidates - 1;
            let other = clue.wrapping_add_signed(partner.offset);
            watcher.see(other, self.states[other]);
            let (own, theirs) = (state & partner.own, self.states[other] & partner.theirs);
            // With the partner's masks exchanged, the rule is that all the unshared cells lie in one mask.
            if is_ready(own | theirs >> MASK_BITS | (theirs & MASK) << MASK_BITS) {
                self.settle_around(clue, own, watcher);
                self.settle_around(other, theirs, watcher);
                self.list(clue);
                return true;
            }
        }
        false
    }

    #[inline]
    fn settle_around(&mut self, clue: Site, cells: u32, watcher: &mut impl Watcher) {
        // A clue that is left with no unknown neighbours need not be listed on the way.
        let finished = if self.states[clue] & !cells & AROUND == 0 { 1 << 9 } else { 0 };
        let mut directions = (cells | cells >> MASK_BITS) & MASK;
        while directions != 0 {
            let direction = directions.trailing_zeros();
            let site = clue.wrapping_add_signed(self.offsets[direction as usize]);
            self.settle_watched(site, finished >> direction, watcher);
            directions &= directions - 1;
        }
    }

    /// Settles a site, and lists the clues that this changes, except in the directions `skipped`.
    #[inline]
    fn settle_watched(&mut self, site: Site, skipped: u32, watcher: &mut impl Watcher) {
        let states = &mut self.states[..];
        watcher.see(site, states[site]);
        let is_mine = states[site] & MINE != 0;
        self.steps += 1;
        self.unknown[usize::from(is_mine)] -= 1;
        states[site] ^= if is_mine { UNKNOWN } else { UNKNOWN | CLOSED | UNLISTED };
        // Three masks of directions: the sites with unknown safe neighbours, with unknown mines, and unlisted. Every
        // site loses `UNLISTED`, since a clue that is ready is finished before it could need `changed`.
        let mut found = 0;
        for direction in 0..9 {
            let other = site.wrapping_add_signed(self.offsets[direction]);
            let slot = &mut states[other];
            if direction > 0 {
                watcher.see(other, *slot);
            }
            let state = *slot & !(BOTH << (9 - direction));
            *slot = state & !UNLISTED;
            found = (found | (state + MASK * BOTH) & (CARRIES | UNLISTED)) >> 1;
        }
        let (safe, mines, unlisted) = (found, found >> MASK_BITS, found >> (2 * MASK_BITS));
        self.ready.push(site, (safe ^ mines) & MASK & !skipped);
        self.changed.push(site, safe & mines & unlisted);
    }

    /// Lists a site that is open, in `ready` or in `changed`.
    fn list(&mut self, site: Site) {
        let state = self.states[site];
        if is_ready(state) {
            self.ready.push(site, 1);
        } else if state & UNLISTED != 0 {
            self.states[site] ^= UNLISTED;
            self.changed.push(site, 1);
        }
    }
}
