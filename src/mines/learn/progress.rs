//! The stars that the player has earned.

use super::lesson::Lesson;
use crate::base::stars;

/// The stored milestones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(pub Vec<u32>);

impl Progress {
    /// A drill solved with no mistake and no hint earns a star, and this many pass a lesson.
    pub const STARS: u32 = stars::MOST;

    pub fn stars(&self, lesson: Lesson) -> u32 {
        stars::earned(&self.0, lesson as u32)
    }

    /// The milestone of the lesson's next star. `None` once it is passed.
    pub fn next_star(&self, lesson: Lesson) -> Option<u32> {
        stars::milestones(lesson as u32).find(|milestone| !self.0.contains(milestone))
    }

    pub fn has_passed(&self, lesson: Lesson) -> bool {
        self.next_star(lesson).is_none()
    }

    /// The first that is not passed.
    pub fn next_lesson(&self) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|&lesson| !self.has_passed(lesson))
    }
}
