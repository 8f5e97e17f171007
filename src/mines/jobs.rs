//! Minesweeper's slow work.

use serde::{Deserialize, Serialize};

use super::rules::{
    self, Cell, Grade, GradeNotFound, Hint, ImportError, Imported, Layout, NotFound, Odds, Position, Spec, Unsolved,
    Verdict,
};
use crate::base::job::Job;
use crate::base::text::FileError;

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
    Verdict {
        position: Position,
        mine: Cell,
    },
    /// Pasted text, or the file attached to the job. Telling whether any layout satisfies a position takes the solver.
    Import(Vec<u8>),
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
    Verdict(Result<Verdict, Unsolved>),
    Imported(Result<Imported, FileError<ImportError>>),
    Graded(Result<Layout, GradeNotFound>),
}

impl Job for MinesJob {
    const NAME: &'static str = "mines";
    type Answer = MinesAnswer;

    fn attach(&mut self, file: Vec<u8>) {
        if let Self::Import(bytes) = self {
            *bytes = file;
        }
    }

    fn run(self, progress: &mut dyn FnMut(u8)) -> MinesAnswer {
        match self {
            Self::Generate { spec, start } => MinesAnswer::Generated(rules::generate(&spec, start, progress)),
            Self::Odds(position) => MinesAnswer::Odds(rules::odds(&position)),
            Self::Hint(position) => MinesAnswer::Hint(rules::hint(&position)),
            Self::Verdict { position, mine } => MinesAnswer::Verdict(rules::verdict(&position, mine)),
            Self::Import(bytes) => MinesAnswer::Imported(rules::import_file(&bytes)),
            Self::GenerateGraded { spec, grade, start } => {
                MinesAnswer::Graded(rules::generate_graded(&spec, grade, start, progress))
            }
        }
    }
}
