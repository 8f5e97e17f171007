//! A limit on the solver's work.

use crate::mines::rules::Unsolved;

/// The steps that some work may still take. Steps, unlike time, give every device the same answer.
pub struct Budget(pub u64);

impl Budget {
    pub fn spend(&mut self, steps: usize) -> Result<(), Unsolved> {
        self.0 = self.0.saturating_sub(steps as u64);
        if self.0 == 0 { Err(Unsolved::TooHard) } else { Ok(()) }
    }
}
