//! The slow work of a game in play.

use serde::{Deserialize, Serialize};

use super::rules::{
    self, Cell, Chance, Grade, GradeNotFound, Hint, Layout, NotFound, Odds, Position, Proof, Spec, Unsolved, Verdict,
};
use crate::base::job::Job;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MinesJob {
    /// For the boards that `generate_quickly` gives up on.
    Generate {
        spec: Spec,
        start: Cell,
    },
    Odds(Position),
    Hint(Position),
    /// `position` is the one before `mine` was opened.
    Loss {
        position: Position,
        mine: Cell,
    },
    GenerateGraded {
        spec: Spec,
        grade: Grade,
        start: Cell,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MinesAnswer {
    Generated(Result<Layout, NotFound>),
    Odds(Result<Odds, Unsolved>),
    Hint(Result<Hint, Unsolved>),
    Loss(Result<Loss, Unsolved>),
    Graded(Result<Layout, GradeNotFound>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Loss {
    Judged(Verdict),
    /// No cell was safe, but opening this one was no guess.
    ProvedMine(Proof),
}

impl Job for MinesJob {
    const NAME: &'static str = "mines";
    type Answer = MinesAnswer;

    fn run(self, progress: &mut dyn FnMut(u8)) -> MinesAnswer {
        match self {
            Self::Generate { spec, start } => MinesAnswer::Generated(rules::generate(&spec, start, progress)),
            Self::Odds(position) => MinesAnswer::Odds(rules::odds(&position)),
            Self::Hint(position) => MinesAnswer::Hint(rules::hint(&position)),
            Self::Loss { position, mine } => MinesAnswer::Loss(judge(&position, mine)),
            Self::GenerateGraded { spec, grade, start } => {
                MinesAnswer::Graded(rules::generate_graded(&spec, grade, start, progress))
            }
        }
    }
}

fn judge(position: &Position, mine: Cell) -> Result<Loss, Unsolved> {
    match rules::verdict(position, mine)? {
        Verdict::Forced { chance: Chance::Mine, .. } => {
            rules::prove(position, mine)?.map(Loss::ProvedMine).ok_or(Unsolved::TooHard)
        }
        verdict => Ok(Loss::Judged(verdict)),
    }
}
