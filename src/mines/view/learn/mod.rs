//! The page at `/mines/learn`: the list of lessons, or the one that the address names.

mod field;
mod lesson;
pub mod links;
mod list;
pub mod picture;
mod style;
mod words;

use std::rc::Rc;

use yew::prelude::*;

use self::lesson::LessonPage;
use self::list::LessonList;
use crate::base::game::Game;
use crate::base::link::{BadParam, Params};
use crate::mines::game::Minesweeper;
use crate::mines::learn::{Lesson, Progress};
use crate::ui::lessons::{self, use_asked, use_milestones};
use crate::ui::style::use_class;

#[component]
pub fn Learn() -> Html {
    let class = use_class(lessons::style::sheet);
    let reached = use_milestones(Minesweeper::SLUG);
    let asked = use_asked(Minesweeper::SLUG, |params| read(&params));
    let Some(progress) = reached.map(|reached| Rc::new(Progress(reached.to_vec()))) else { return Html::default() };
    match asked {
        Some((Some(lesson), seed)) => html! { <LessonPage {class} {lesson} {seed} {progress} /> },
        _ => html! { <LessonList {class} {progress} /> },
    }
}

fn read(params: &Params) -> Result<(Option<Lesson>, Option<u64>), BadParam> {
    Ok((params.choice("lesson", &Lesson::ALL.map(|lesson| (lesson.slug(), lesson)))?, params.seed()?))
}
