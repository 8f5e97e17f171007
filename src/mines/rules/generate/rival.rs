//! Proofs from many clues. Any change to them changes the boards that seeds give.
//!
//! A rival is another layout that shows the same numbers. A cell is proved when no rival differs there. The search
//! flips that cell in the true layout, and then tries every way to put the clues right again with further flips.

use super::logic::{Logic, Site};

/// A longer search proves nothing, which keeps each proof within a player's reach.
const MOST_TRIES: usize = 100;
const MOST_FLIPS: usize = 12;

#[derive(Default)]
pub struct Rivals {
    /// By site: how many more mines lie round it than in the true layout.
    excess: Vec<i8>,
    /// By site: whether this branch of the search has flipped it, or ruled that out.
    decided: Vec<bool>,
    flipped: Vec<Site>,
    /// The sites that each level of the search chooses among, one level after another.
    choices: Vec<Site>,
    tries: usize,
}

impl Rivals {
    /// The first of `sites` that is unknown and can be proved. `counted` is every unknown site if the mine total may be
    /// used, and otherwise empty.
    pub fn first_proved(&mut self, logic: &mut Logic, sites: &[Site], counted: &[Site]) -> Option<Site> {
        self.excess.resize(logic.site_count(), 0);
        self.decided.resize(logic.site_count(), false);
        sites.iter().copied().find(|&site| {
            self.tries = 0;
            self.choices.clear();
            self.choices.push(site);
            logic.is_unknown(site) && !self.may_differ(logic, 0, counted)
        })
    }

    /// Whether a rival may flip one of the choices from `first` on.
    fn may_differ(&mut self, logic: &mut Logic, first: usize, counted: &[Site]) -> bool {
        let last = self.choices.len();
        let found = (first..last).any(|index| {
            let site = self.choices[index];
            self.decided[site] = true;
            self.flipped.push(site);
            self.shift(logic, site, change(logic, site));
            let found = self.may_mend(logic, counted);
            self.shift(logic, site, -change(logic, site));
            self.flipped.pop();
            self.choices.truncate(last);
            found
        });
        self.choices[first..].iter().for_each(|&site| self.decided[site] = false);
        found
    }

    /// Whether more flips may turn those so far into a rival.
    fn may_mend(&mut self, logic: &mut Logic, counted: &[Site]) -> bool {
        self.tries += 1;
        logic.steps += 1 + self.flipped.len() as u64;
        if self.tries > MOST_TRIES || self.flipped.len() > MOST_FLIPS {
            return true;
        }
        let around = self.flipped.iter().flat_map(|&site| logic.around(site));
        let wrong = around.filter(|&clue| self.excess[clue] != 0 && logic.is_open(clue));
        let tightest = wrong.min_by_key(|&clue| {
            let menders = logic.around(clue).into_iter().filter(|&site| self.mends(logic, site, self.excess[clue]));
            menders.count() as i8 - self.excess[clue].abs()
        });
        let (sites, excess) = match tightest {
            Some(clue) => (&logic.around(clue)[..], self.excess[clue]),
            None if counted.is_empty() => return true,
            None => (counted, self.flipped.iter().map(|&site| change(logic, site)).sum()),
        };
        if excess == 0 {
            return true;
        }
        let first = self.choices.len();
        for &site in sites {
            if self.mends(logic, site, excess) {
                self.choices.push(site);
            }
        }
        self.choices.len() - first >= usize::from(excess.unsigned_abs()) && self.may_differ(logic, first, counted)
    }

    /// Whether a site is free to flip, and that would bring `excess` nearer to 0.
    fn mends(&self, logic: &Logic, site: Site, excess: i8) -> bool {
        logic.is_unknown(site) && !self.decided[site] && logic.is_mine(site) == (excess > 0)
    }

    fn shift(&mut self, logic: &Logic, site: Site, by: i8) {
        logic.around(site).into_iter().for_each(|neighbour| self.excess[neighbour] += by);
    }
}

/// What flipping a site adds to the mines.
fn change(logic: &Logic, site: Site) -> i8 {
    if logic.is_mine(site) { -1 } else { 1 }
}
