//! The page at `/mines/learn`: the list of lessons, or the one that the address names.

mod field;
mod lesson;
pub mod links;
mod list;
pub mod picture;
mod style;
mod words;

use yew::prelude::*;

use self::lesson::LessonPage;
use self::list::LessonList;
use crate::base::game::Game;
use crate::base::link::{BadParam, Params};
use crate::browser::splash;
use crate::mines::game::Minesweeper;
use crate::mines::learn::{Lesson, Progress};
use crate::saves::milestones;
use crate::ui::context::use_stored;
use crate::ui::lessons::{self, use_asked};
use crate::ui::style::use_class;

#[component]
pub fn Learn() -> Html {
    let class = use_class(lessons::style::sheet);
    let progress =
        use_stored("", |library| async move { Progress(milestones::read(&library, Minesweeper::SLUG).await) });
    let asked = use_asked(Minesweeper::SLUG, |params| read(&params));
    let Some(progress) = progress else { return Html::default() };
    splash::remove();
    match asked {
        Some((Some(lesson), seed)) => html! { <LessonPage {class} {lesson} {seed} {progress} /> },
        _ => html! { <LessonList {class} {progress} /> },
    }
}

fn read(params: &Params) -> Result<(Option<Lesson>, Option<u64>), BadParam> {
    Ok((params.choice("lesson", &Lesson::ALL.map(|lesson| (lesson.slug(), lesson)))?, params.seed()?))
}
