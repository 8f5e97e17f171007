//! The stars that the player has earned.

use super::lesson::Lesson;

/// The stored milestones. A star's is ten times its lesson's number, plus its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(pub Vec<u32>);

impl Progress {
    /// A drill solved with no mistake and no hint earns a star, and this many pass a lesson.
    pub const STARS: u32 = 3;

    fn milestones(lesson: Lesson) -> impl Iterator<Item = u32> {
        (1..=Self::STARS).map(move |star| 10 * lesson as u32 + star)
    }

    pub fn stars(&self, lesson: Lesson) -> u32 {
        Self::milestones(lesson).filter(|milestone| self.0.contains(milestone)).count() as u32
    }

    /// The milestone of the lesson's next star. `None` once it is passed.
    pub fn next_star(&self, lesson: Lesson) -> Option<u32> {
        Self::milestones(lesson).find(|milestone| !self.0.contains(milestone))
    }

    pub fn has_passed(&self, lesson: Lesson) -> bool {
        self.next_star(lesson).is_none()
    }

    /// The first that is not passed.
    pub fn next_lesson(&self) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|&lesson| !self.has_passed(lesson))
    }
}
