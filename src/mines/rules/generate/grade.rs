//! The grades, and the reasoning that each one needs. Any change to it changes the boards that seeds give.

use serde::{Deserialize, Serialize};

use super::logic::{Logic, Site};
use super::no_guess::Rules;
use super::rival::Rivals;

/// With at most this many unknown cells, a deep board may need them counted against the mine total.
const ENDGAME_CELLS: usize = 24;

/// The hardest reasoning that a no-guess board needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// One clue at a time, without the mine total.
    Basic,
    /// Two clues at a time, without the mine total.
    Patterns,
    /// Three or more clues at once, or clues together with the mine total.
    Deep,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Basic, Self::Patterns, Self::Deep];
}

pub struct Graded {
    grade: Grade,
    uses_total: bool,
    rivals: Rivals,
}

impl Graded {
    pub fn new(grade: Grade) -> Self {
        Self { uses_total: grade == Grade::Deep, ..Self::without_total(grade) }
    }

    pub fn without_total(grade: Grade) -> Self {
        Self { grade, uses_total: false, rivals: Rivals::default() }
    }

    /// Tries the cells round each clue that sticks, and at the end all that are left.
    fn resume_deep(&mut self, logic: &mut Logic) -> bool {
        let mut tried = logic.stuck.len();
        while !logic.resume() {
            let proved = loop {
                let Some(&clue) = logic.stuck.get(tried) else { break self.prove_by_total(logic) };
                let around = logic.around(clue as Site);
                if let Some(site) = self.rivals.first_proved(logic, &around, &[]) {
                    break Some(site);
                }
                tried += 1;
            };
            let Some(site) = proved else { return false };
            logic.settle(site);
        }
        self.uses_total || logic.unknown[0] == 0
    }

    fn prove_by_total(&mut self, logic: &mut Logic) -> Option<Site> {
        if !self.uses_total || logic.unknown[0] + logic.unknown[1] > ENDGAME_CELLS {
            return None;
        }
        logic.steps += logic.site_count() as u64 / 16;
        let left: Vec<Site> = (0..logic.site_count()).filter(|&site| logic.is_unknown(site)).collect();
        self.rivals.first_proved(logic, &left, &left)
    }

    /// Whether the grade below clears the board, given the total once the cells left are all safe or all mines.
    fn is_too_easy(&self, logic: &mut Logic) -> bool {
        match self.grade {
            Grade::Basic => false,
            Grade::Patterns => Self::new(Grade::Basic).solve(logic) || logic.is_all_one_kind(),
            Grade::Deep => logic.solve(),
        }
    }
}

impl Rules for Graded {
    fn resume(&mut self, logic: &mut Logic) -> bool {
        if self.grade == Grade::Deep {
            return self.resume_deep(logic);
        }
        while logic.unknown[0] > 0 && logic.advance(self.grade == Grade::Patterns) {}
        logic.unknown[0] == 0
    }

    /// A flip can undo a proof from many clues, which only a solve from the first click shows.
    fn resume_repaired(&mut self, logic: &mut Logic) -> bool {
        self.resume(logic) && (self.grade != Grade::Deep || self.solve(logic))
    }

    fn accepts(&mut self, logic: &mut Logic) -> bool {
        self.solve(logic) && !self.is_too_easy(logic)
    }
}
