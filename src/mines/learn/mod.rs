//! The lessons, their drills and the player's progress.

mod drill;
mod lesson;
mod practice;
mod progress;
mod state;

pub use self::drill::{Drill, DrillSearch};
pub use self::lesson::{Lesson, Task};
pub use self::practice::{Practice, Remark};
pub use self::progress::Progress;
pub use self::state::{LessonAction, LessonState};
