//! Solves a board again after one mine has moved, from the last point before the solver could have noticed. The skipped
//! steps are still counted, so the answer and the step count are those of `Logic::solve`, though `stuck` is not.

use super::state::{BOTH, CLOSED, MINE, UNKNOWN, toggle};
use super::{Logic, Site};

/// More of them skip more, but each is a copy of the board.
const PER_SOLVE: u64 = 12;

#[derive(Default)]
struct Checkpoint {
    states: Vec<u32>,
    unknown: [usize; 2],
    ready: Vec<u32>,
    changed: Vec<u32>,
    /// Since the solve began.
    steps: u64,
}

impl Checkpoint {
    fn save(&mut self, logic: &Logic, steps: u64) {
        self.states.clone_from(&logic.states);
        self.ready.clone_from(&logic.ready.entries);
        self.changed.clone_from(&logic.changed.entries);
        (self.unknown, self.steps) = (logic.unknown, steps);
    }

    fn restore(&self, logic: &mut Logic) {
        logic.states.clone_from(&self.states);
        logic.ready.entries.clone_from(&self.ready);
        logic.changed.entries.clone_from(&self.changed);
        logic.stuck.clear();
        logic.unknown = self.unknown;
        logic.steps += self.steps;
    }

    /// Whether nothing so far depends on what lies in this site.
    fn ignores(&self, logic: &Logic, site: Site) -> bool {
        self.states[site] & UNKNOWN != 0 && logic.around(site).iter().all(|&other| self.states[other] & CLOSED != 0)
    }
}

#[derive(Default)]
pub struct Checkpoints {
    /// In order, through the last solve that cleared the board.
    kept: Vec<Checkpoint>,
    /// Those of the solve under way, and after them old ones whose memory can be used again.
    spare: Vec<Checkpoint>,
}

impl Checkpoints {
    /// The board must differ only in `moved` from the last one that this cleared.
    pub fn solve(&mut self, logic: &mut Logic, moved: [Site; 2]) -> bool {
        let (first, offsets) = (logic.steps, logic.offsets);
        let move_mine =
            |states: &mut [u32]| moved.into_iter().for_each(|site| toggle(states, &offsets, site, MINE, BOTH));
        let valid = self.kept.partition_point(|kept| moved.iter().all(|&site| kept.ignores(logic, site)));
        if let Some(last) = self.kept[..valid].last() {
            last.restore(logic);
            move_mine(&mut logic.states);
        } else {
            logic.begin();
        }
        let interval = 1 + logic.site_count() as u64 / PER_SOLVE;
        let (mut saved, mut due) = (0, logic.steps + interval);
        while !logic.is_all_one_kind() {
            if logic.steps >= due {
                if saved == self.spare.len() {
                    self.spare.push(Checkpoint::default());
                }
                self.spare[saved].save(logic, logic.steps - first);
                (saved, due) = (saved + 1, logic.steps + interval);
            }
            if !logic.advance(true) {
                return false;
            }
        }
        self.spare.extend(self.kept.drain(valid..));
        self.kept.iter_mut().for_each(|kept| move_mine(&mut kept.states));
        self.kept.extend(self.spare.drain(..saved));
        true
    }
}
