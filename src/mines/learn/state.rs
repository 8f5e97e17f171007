//! The reducer behind a lesson's page: one drill after another.

use super::drill::{Drill, DrillJob};
use super::practice::Practice;
use crate::base::job::{Failure, Pending};
use crate::mines::game::{Input, MinesInteraction};

#[derive(Clone, PartialEq)]
pub struct LessonState {
    /// The latest drill to be asked for.
    pub job: DrillJob,
    pub pending: Option<Pending<DrillJob>>,
    /// Why the worker gave no drill.
    pub failure: Option<Failure>,
    /// `None` before the first drill. Each stays until the next has come.
    pub practice: Option<Practice>,
    pub interaction: MinesInteraction,
    /// How many remarks there have been, so that the same one twice counts as two.
    pub event_count: u32,
}

pub enum LessonAction {
    Input(Input),
    Hint,
    NextDrill,
    Answer(Result<Drill, Failure>),
}

impl LessonState {
    pub fn new(job: DrillJob) -> Self {
        let (pending, interaction) = (Some(Pending::new(job)), MinesInteraction::default());
        Self { job, pending, failure: None, practice: None, interaction, event_count: 0 }
    }

    /// `None` if there is nothing new to report.
    pub fn apply(&mut self, action: LessonAction) -> Option<()> {
        match action {
            LessonAction::Input(input) => {
                let practice = self.practice.as_mut()?;
                let (click, cell) = self.interaction.on_field(&practice.field, &input)?;
                self.pending.is_none().then(|| practice.play(click, cell))??;
            }
            LessonAction::Hint => self.practice.as_mut()?.hint()?,
            LessonAction::NextDrill if self.pending.is_some() => return None,
            LessonAction::NextDrill => {
                self.job.seed = self.job.seed.wrapping_add(self.failure.is_none().into());
                self.pending = Some(Pending::new(self.job));
                return None;
            }
            LessonAction::Answer(Ok(drill)) => {
                self.interaction.frame(drill.layout.size());
                (self.pending, self.failure, self.practice) = (None, None, Some(Practice::new(drill)));
            }
            LessonAction::Answer(Err(failure)) => (self.pending, self.failure) = (None, Some(failure)),
        }
        (self.event_count, self.interaction.described) = (self.event_count.wrapping_add(1), None);
        Some(())
    }
}
