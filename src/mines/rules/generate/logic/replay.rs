//! Solves boards that differ little from one another, by replaying the stretches of work that they have in common.
//!
//! After one mine has moved, the solver goes another way near it and soon comes back to its old path. A stretch is
//! replayed only if all that it read is the same again, so the answer and the step count are those of `Logic::solve`,
//! though `stuck` is not.

use std::mem::{replace, swap, take};

use super::clues::Clues;
use super::state::is_ready;
use super::{Logic, Site, Watcher};

/// A stretch begins when the one-clue rule is applied at an anchor, which is one site in this many. So two solves that
/// are on the same path cut it at the same places.
const ANCHOR_SPACING: usize = 32;

/// What a stretch did to a site.
#[derive(Clone, Copy, Default)]
struct Visit {
    site: u32,
    before: u32,
    after: u32,
}

/// What a stretch did to a stack of clues.
#[derive(Default)]
struct Exchange {
    /// From the top down.
    taken: Vec<u32>,
    left: Vec<u32>,
}

impl Exchange {
    fn fits(&self, clues: &Clues) -> bool {
        self.taken.iter().eq(clues.entries.iter().rev().take(self.taken.len()))
    }

    fn apply(&self, clues: &mut Clues) {
        clues.entries.truncate(clues.entries.len() - self.taken.len());
        clues.entries.extend_from_slice(&self.left);
    }

    /// Notes the top entry if it is the first of the `untouched` ones, which the stretch began with.
    #[inline(always)]
    fn note_top(&mut self, clues: &Clues, untouched: &mut usize) {
        if clues.entries.len() == *untouched {
            *untouched -= 1;
            self.taken.push(clues.entries[*untouched]);
        }
    }
}

/// The solver's work from one anchor to the next.
#[derive(Default)]
struct Stretch {
    visits: Vec<Visit>,
    ready: Exchange,
    changed: Exchange,
    /// Whether it relied on there being no more ready clues than it took.
    drains: bool,
    settled: [usize; 2],
    steps: u64,
}

impl Stretch {
    /// Whether the solver would do just this next, without coming to its end.
    fn fits(&self, logic: &Logic) -> bool {
        let states = &logic.states[..];
        self.steps > 0
            && self.settled[0] < logic.unknown[0]
            && self.settled[1] < logic.unknown[1]
            && (!self.drains || self.ready.taken.len() == logic.ready.entries.len())
            && self.ready.fits(&logic.ready)
            && self.changed.fits(&logic.changed)
            && self.visits.iter().all(|visit| states[visit.site as Site] == visit.before)
    }

    fn replay(&self, logic: &mut Logic) {
        let states = &mut logic.states[..];
        self.visits.iter().for_each(|visit| states[visit.site as Site] = visit.after);
        self.ready.apply(&mut logic.ready);
        self.changed.apply(&mut logic.changed);
        logic.unknown = [0, 1].map(|kind| logic.unknown[kind] - self.settled[kind]);
        logic.steps += self.steps;
    }
}

/// Lists each site that a stretch sees, once.
struct Recorder {
    seen: Vec<bool>,
    visits: Vec<Visit>,
    count: usize,
}

impl Watcher for Recorder {
    #[inline(always)]
    fn see(&mut self, site: Site, state: u32) {
        // Always written, to spare a branch.
        let visit = &mut self.visits[self.count];
        (visit.site, visit.before) = (site as u32, state);
        self.count += usize::from(!replace(&mut self.seen[site], true));
    }
}

impl Recorder {
    /// Solves on to the next anchor. Gives the answer if the solve ends first.
    fn record(&mut self, logic: &mut Logic, stretch: &mut Stretch) -> Option<bool> {
        let (unknown, steps) = (logic.unknown, logic.steps);
        let (mut ready, mut changed) = (logic.ready.entries.len(), logic.changed.entries.len());
        stretch.ready.taken.clear();
        stretch.changed.taken.clear();
        stretch.drains = false;
        let answer = loop {
            if logic.is_all_one_kind() {
                break Some(true);
            } else if !logic.ready.entries.is_empty() {
                if logic.steps > steps && anchor(logic).is_some() {
                    break None;
                }
                stretch.ready.note_top(&logic.ready, &mut ready);
            } else if !logic.changed.entries.is_empty() {
                stretch.drains = true;
                stretch.changed.note_top(&logic.changed, &mut changed);
            } else {
                break Some(false);
            }
            logic.advance_watched(true, self);
        };
        stretch.visits.clear();
        stretch.visits.extend(self.visits[..take(&mut self.count)].iter().map(|&visit| {
            self.seen[visit.site as Site] = false;
            Visit { after: logic.states[visit.site as Site], ..visit }
        }));
        logic.ready.entries[ready..].clone_into(&mut stretch.ready.left);
        logic.changed.entries[changed..].clone_into(&mut stretch.changed.left);
        stretch.settled = [0, 1].map(|kind| unknown[kind] - logic.unknown[kind]);
        stretch.steps = logic.steps - steps;
        answer
    }
}

/// The number of the anchor that the solver is about to use, if it is at one.
#[inline(always)]
fn anchor(logic: &Logic) -> Option<usize> {
    let clue = logic.ready.peek(&logic.offsets)?;
    (clue.is_multiple_of(ANCHOR_SPACING) && is_ready(logic.states[clue])).then_some(clue / ANCHOR_SPACING)
}

pub struct Replayer {
    recorder: Recorder,
    /// By anchor: the stretch that began there on a board that was cleared. The first click counts as anchor 0.
    kept: Vec<Stretch>,
    /// The same for the solve under way, at the anchors in `recorded`.
    tried: Vec<Stretch>,
    recorded: Vec<usize>,
}

impl Replayer {
    pub fn new(logic: &Logic) -> Self {
        let sites = logic.site_count();
        let stretches = || (0..=sites / ANCHOR_SPACING).map(|_| Stretch::default()).collect();
        let recorder = Recorder { seen: vec![false; sites], visits: vec![Visit::default(); sites + 1], count: 0 };
        Self { recorder, kept: stretches(), tried: stretches(), recorded: Vec::new() }
    }

    pub fn solve(&mut self, logic: &mut Logic) -> bool {
        logic.begin();
        self.recorded.clear();
        let solved = loop {
            let index = anchor(logic).unwrap_or(0);
            if self.kept[index].fits(logic) {
                self.kept[index].replay(logic);
                continue;
            }
            self.recorded.push(index);
            if let Some(solved) = self.recorder.record(logic, &mut self.tried[index]) {
                break solved;
            }
        };
        // A board that is not cleared is given up, so the next one will be more like the one before.
        if solved {
            self.recorded.iter().for_each(|&index| swap(&mut self.kept[index], &mut self.tried[index]));
        }
        solved
    }
}
