//! The help that the player has asked for, and the solver's answers about the position on the field.

use std::rc::Rc;

use super::field::{Field, Outcome};
use crate::mines::jobs::{Loss, MinesAnswer, MinesJob};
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
    /// How often it has been asked for.
    pub hint_count: u32,
    pub odds: Answer<Odds>,
    pub hint: Answer<Hint>,
    pub loss: Answer<Loss>,
}

/// What a hint, a loss or a review points at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice<'a> {
    Safe(Cell),
    Proved(&'a Proof),
    Guess(Cell),
}

impl<'a> Advice<'a> {
    pub fn cell(self) -> Cell {
        match self {
            Self::Safe(cell) | Self::Guess(cell) => cell,
            Self::Proved(proof) => proof.subject(),
        }
    }

    pub fn proof(self) -> Option<&'a Proof> {
        if let Self::Proved(proof) = self { Some(proof) } else { None }
    }
}

impl Coach {
    /// The position has changed, so no answer holds any more.
    pub fn forget(&mut self) {
        *self = Self { shows_odds: self.shows_odds, ..Self::default() };
    }

    pub fn ask_for_more(&mut self) {
        self.hint_count = self.hint_count.wrapping_add(1);
        self.detail = match self.detail {
            Detail::Nothing => Detail::Whether,
            Detail::Whether => Detail::Where,
            Detail::Where | Detail::Why => Detail::Why,
        };
    }

    /// The most urgent question that is still open.
    pub fn question(&self, field: &Field) -> Option<MinesJob> {
        match field.outcome() {
            Some(Outcome::Lost(mine)) if self.loss.is_none() => {
                Some(MinesJob::Loss { position: field.position()?, mine })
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
            MinesAnswer::Loss(loss) => self.loss = Some(loss.map(Rc::new)),
            MinesAnswer::Generated(_) | MinesAnswer::Graded(_) => {}
        }
    }

    pub fn advice(&self) -> Option<Advice<'_>> {
        if let Some(Ok(loss)) = &self.loss {
            return match &**loss {
                Loss::Judged(Verdict::Avoidable { proof, .. }) | Loss::ProvedMine(proof) => Some(Advice::Proved(proof)),
                Loss::Judged(Verdict::Forced { chance, safest, lowest }) => {
                    (lowest.per_mille() < chance.per_mille()).then_some(Advice::Guess(*safest))
                }
            };
        }
        match self.hint.as_ref()?.as_deref().ok()? {
            Hint::Safe { proof, .. } if self.detail == Detail::Why => Some(Advice::Proved(proof)),
            Hint::Safe { cell, .. } if self.detail == Detail::Where => Some(Advice::Safe(*cell)),
            Hint::Guess { cell, .. } => Some(Advice::Guess(*cell)),
            Hint::Safe { .. } | Hint::Finished => None,
        }
    }
}
