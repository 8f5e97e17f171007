//! The lessons' names and addresses.

use yew::prelude::*;

use crate::base::game::Game;
use crate::i18n::t;
use crate::mines::game::Minesweeper;
use crate::mines::learn::Lesson;
use crate::ui::lessons;
use crate::ui::link::link;

pub fn name(lesson: Lesson) -> String {
    t!(mines_lesson_name, lesson = lesson.slug())
}

/// With `None`, that of the list.
pub fn path(lesson: Option<Lesson>) -> String {
    lessons::path(Minesweeper::SLUG, &lesson.map(|lesson| ["lesson=", lesson.slug()].concat()).unwrap_or_default())
}

pub fn to_lesson(lesson: Lesson, class: &'static str, content: Html) -> Html {
    link(&path(Some(lesson)), class, content)
}
