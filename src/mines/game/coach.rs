//! The help that the player has asked for, and the solver's answers about the position on the field.

use std::rc::Rc;

use super::field::{Field, Outcome};
use crate::mines::jobs::{MinesAnswer, MinesJob};
use crate::mines::rules::{Cell, Hint, Odds, Proof, Unsolved, Verdict};

/// `None` until the solver has answered.
pub type Answer<T> = Option<Result<Rc<T>, Unsolved>>;

/// How much of a hint has been asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    #[default]
    Nothing,
    Whether,
    Where,
    Why,
}

#[derive(Clone, Debug, Default)]
pub struct Coach {
    pub shows_odds: bool,
    /// How much of `hint` is shown.
    pub detail: Detail,
    pub odds: Answer<Odds>,
    pub hint: Answer<Hint>,
    /// Whether the loss could have been avoided.
    pub verdict: Answer<Verdict>,
}

/// The cell that a hint or a verdict points at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice<'a> {
    Safe(Cell, Option<&'a Proof>),
    Guess(Cell),
}

impl Coach {
    /// The position has changed, so no answer holds any more.
    pub fn forget(&mut self) {
        *self = Self { shows_odds: self.shows_odds, ..Self::default() };
    }

    pub fn ask_for_more(&mut self) {
        self.detail = match self.detail {
            Detail::Nothing => Detail::Whether,
            Detail::Whether => Detail::Where,
            Detail::Where | Detail::Why => Detail::Why,
        };
    }

    /// The most urgent question that is still open.
    pub fn question(&self, field: &Field) -> Option<MinesJob> {
        match field.outcome() {
            Some(Outcome::Lost(mine)) if self.verdict.is_none() => {
                Some(MinesJob::Verdict { position: field.position()?, mine })
            }
            None if self.detail > Detail::Nothing && self.hint.is_none() => field.position().map(MinesJob::Hint),
            None if self.shows_odds && self.odds.is_none() => field.position().map(MinesJob::Odds),
            _ => None,
        }
    }

    pub fn learn(&mut self, answer: MinesAnswer) {
        match answer {
            MinesAnswer::Odds(odds) => self.odds = Some(odds.map(Rc::new)),
            MinesAnswer::Hint(hint) => self.hint = Some(hint.map(Rc::new)),
            MinesAnswer::Verdict(verdict) => self.verdict = Some(verdict.map(Rc::new)),
            MinesAnswer::Generated(_) | MinesAnswer::Imported(_) | MinesAnswer::Graded(_) => {}
        }
    }

    pub fn shown_odds(&self) -> Option<&Odds> {
        self.odds.as_ref().filter(|_| self.shows_odds)?.as_deref().ok()
    }

    pub fn advice(&self) -> Option<Advice<'_>> {
        if let Some(Ok(verdict)) = &self.verdict {
            return match &**verdict {
                Verdict::Avoidable { cell, proof, .. } => Some(Advice::Safe(*cell, Some(proof))),
                Verdict::Forced { chance, safest, lowest } => {
                    (lowest.per_mille() < chance.per_mille()).then_some(Advice::Guess(*safest))
                }
            };
        }
        match self.hint.as_ref()?.as_deref().ok()? {
            Hint::Safe { cell, proof } if self.detail >= Detail::Where => {
                Some(Advice::Safe(*cell, (self.detail == Detail::Why).then_some(proof)))
            }
            Hint::Guess { cell, .. } => Some(Advice::Guess(*cell)),
            Hint::Safe { .. } | Hint::Finished => None,
        }
    }
}
