//! The reducer behind a lesson's page: one drill after another.

use super::drill::DrillSearch;
use super::lesson::Lesson;
use super::practice::Practice;
use crate::mines::game::{Input, MinesInteraction};

#[derive(Clone)]
pub struct LessonState {
    pub lesson: Lesson,
    /// That of the latest drill to be asked for.
    pub seed: u64,
    /// Until that drill is found.
    pub search: Option<DrillSearch>,
    /// `None` before the lesson's first drill. Each stays until the next is found.
    pub practice: Option<Practice>,
    pub interaction: MinesInteraction,
    /// How many remarks there have been, so that the same one twice counts as two.
    pub event_count: u32,
}

pub enum LessonAction {
    Input(Input),
    Hint,
    /// Goes to this lesson's drill with this seed.
    Open(Lesson, u64),
    NextDrill,
    /// Goes on with the search.
    Search,
}

impl LessonState {
    pub fn new(lesson: Lesson, seed: u64) -> Self {
        let (search, interaction) = (Some(DrillSearch::new(lesson, seed)), MinesInteraction::default());
        Self { lesson, seed, search, practice: None, interaction, event_count: 0 }
    }

    /// `None` if there is nothing new to report.
    pub fn apply(&mut self, action: LessonAction) -> Option<()> {
        match action {
            LessonAction::Input(input) => {
                let practice = self.practice.as_mut()?;
                let (click, cell) = self.interaction.on_field(&practice.field, &input)?;
                self.search.is_none().then(|| practice.play(click, cell))??;
            }
            LessonAction::Hint => self.practice.as_mut()?.hint()?,
            LessonAction::NextDrill => return self.apply(LessonAction::Open(self.lesson, self.seed.wrapping_add(1))),
            LessonAction::Open(lesson, seed) => {
                if lesson != self.lesson {
                    // Flag mode would turn the next lesson's first answer into a mistake.
                    (self.practice, self.interaction.is_flag_mode) = (None, false);
                }
                (self.lesson, self.seed, self.search) = (lesson, seed, Some(DrillSearch::new(lesson, seed)));
                return self.apply(LessonAction::Search);
            }
            LessonAction::Search => {
                let drill = self.search.as_mut()?.advance()?;
                self.interaction.frame(drill.layout.size());
                (self.search, self.practice) = (None, Some(Practice::new(drill)));
            }
        }
        (self.event_count, self.interaction.described) = (self.event_count.wrapping_add(1), None);
        Some(())
    }
}
