//! Proofs from one or two clues at a time.

use super::notes::{Mark, Notes};
use crate::mines::rules::{Cell, Proof, Reason, Step};

/// A longer chain of two-clue steps is no simple proof; the search for a set of clues takes over.
const MOST_ROUNDS: usize = 16;

/// The mines proved so far, each with its step. No cell is marked safe, because a step can count only on mines.
pub struct Groundwork {
    pub notes: Notes,
    steps: Vec<Step>,
    /// For each marked mine, the index in `steps` of the step that proves it.
    proved_by: Vec<u16>,
}

impl Groundwork {
    /// Every clue must be possible on its own.
    pub fn new(notes: Notes) -> Self {
        Self { proved_by: vec![0; notes.size.cells()], notes, steps: Vec::new() }
    }

    /// The shortest proof that takes one clue at a time, or else the shortest that takes two. It is `about` that cell,
    /// whether safe or a mine, or else of any safe cell.
    pub fn simplest_proof(&mut self, about: Option<Cell>) -> Option<Proof> {
        let concludes = |step: &Step| about.map_or(!step.safe.is_empty(), |cell| step.safe.contains(&cell));
        self.mark_crowded_clues();
        let mut conclusions = Vec::new();
        for _ in 0..=MOST_ROUNDS {
            if let Some(mine) = about.filter(|&cell| self.notes.mark(cell) == Mark::Mine) {
                return self.shortest(vec![self.steps[usize::from(self.proved_by[mine])].clone()]);
            }
            conclusions.extend(self.satisfied_clues().into_iter().filter(concludes));
            if !conclusions.is_empty() {
                return self.shortest(conclusions);
            }
            let (found, mut mine_steps): (Vec<_>, Vec<_>) = self.pair_steps().into_iter().partition(concludes);
            let before = self.steps.len();
            conclusions = found;
            mine_steps.sort_by_key(|step| step.known.len());
            for step in mine_steps {
                self.record(Step { safe: Vec::new(), ..step });
            }
            if conclusions.is_empty() && self.steps.len() == before {
                break;
            }
        }
        None
    }

    /// Marks the mines of each clue that has only as many hidden neighbours as its number.
    pub fn mark_crowded_clues(&mut self) {
        let mut full = self.notes.live_clues();
        full.retain(|&clue| self.notes.need(clue) == self.notes.room(clue));
        // The clues that prove most go first, so that fewer are cited.
        full.sort_by_key(|&clue| -self.notes.need(clue));
        for clue in full {
            if self.notes.room(clue) > 0 {
                let mines = self.notes.size.neighbours(clue).filter(|&cell| self.notes.mark(cell) != Mark::Clue);
                let mines = mines.collect();
                self.record(Step { reason: Reason::OneClue { clue }, known: Vec::new(), mines, safe: Vec::new() });
            }
        }
    }

    fn record(&mut self, step: Step) {
        let before = self.notes.unknown_count;
        for &mine in &step.mines {
            if self.notes.mark(mine) == Mark::Unknown {
                self.notes.set(mine, Mark::Mine);
                self.proved_by[mine] = self.steps.len() as u16;
            }
        }
        if self.notes.unknown_count < before {
            self.steps.push(step);
        }
    }

    pub fn satisfied_clues(&self) -> Vec<Step> {
        let satisfied = self.notes.live_clues().into_iter().filter(|&clue| self.notes.need(clue) == 0);
        let step = |clue| self.step(Reason::OneClue { clue }, Vec::new(), self.notes.unknown_around(clue).collect());
        satisfied.map(step).collect()
    }

    pub fn pair_steps(&self) -> Vec<Step> {
        let notes = &self.notes;
        let only = |one, other| notes.unknown_around(one).filter(move |&cell| !notes.size.touches(cell, other));
        let mut steps = Vec::new();
        for needy in notes.live_clues() {
            for other in notes.partners(needy) {
                let (needs, allows) = (notes.need(needy), notes.need(other));
                if allows > 0 && needs >= allows && (needs - allows) as usize == only(needy, other).count() {
                    let (mines, safe): (Vec<_>, Vec<_>) = (only(needy, other).collect(), only(other, needy).collect());
                    if !mines.is_empty() || !safe.is_empty() {
                        let reason = Reason::TwoClues { needy, needs: needs as u8, other, allows: allows as u8 };
                        steps.push(self.step(reason, mines, safe));
                    }
                }
            }
        }
        steps
    }

    pub fn step(&self, reason: Reason, mines: Vec<Cell>, safe: Vec<Cell>) -> Step {
        let beside = reason.clues().into_iter().flat_map(|clue| self.notes.marked_around(clue, Mark::Mine));
        let mut known: Vec<Cell> = beside.collect();
        known.sort_unstable();
        known.dedup();
        Step { reason, known, mines, safe }
    }

    /// The proof that cites the fewest clues.
    pub fn shortest(&self, conclusions: Vec<Step>) -> Option<Proof> {
        let length = |step: &Step| {
            let earlier = self.relied_on(step).into_iter().map(|index| &self.steps[index]);
            (earlier.chain([step]).map(|step| step.reason.clues().len()).sum::<usize>(), step.known.len())
        };
        let conclusion = conclusions.into_iter().min_by_key(length)?;
        let groundwork = self.relied_on(&conclusion).into_iter().map(|index| self.steps[index].clone()).collect();
        Some(Proof { groundwork, conclusion })
    }

    /// The indices of the steps that this one rests on, in order.
    fn relied_on(&self, step: &Step) -> Vec<usize> {
        let mut needed = Vec::new();
        let mut mines = step.known.clone();
        while let Some(mine) = mines.pop() {
            let index = usize::from(self.proved_by[mine]);
            if let Err(at) = needed.binary_search(&index) {
                needed.insert(at, index);
                mines.extend(&self.steps[index].known);
            }
        }
        needed
    }
}
