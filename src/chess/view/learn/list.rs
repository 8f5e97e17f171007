//! The course's lessons in their order, and the player's collections.

use std::rc::Rc;

use yew::prelude::*;

use super::address::path;
use super::shelf::Shelf;
use super::{lesson, style};
use crate::chess::learn::course::{LESSONS, Lesson};
use crate::chess::view::board::pieces::picture;
use crate::i18n::t;
use crate::saves::collections::Summary;
use crate::ui::context::use_language;
use crate::ui::lessons::{self, Course, LessonCard};
use crate::ui::style::use_class;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The ids of the problems that have been solved unaided.
    pub solved: Rc<Vec<u32>>,
    pub collections: Rc<Vec<Summary>>,
}

#[component]
pub fn LessonList(Props { solved, collections }: &Props) -> Html {
    use_language();
    let (shared, own) = (use_class(lessons::style::sheet), use_class(style::list));
    let card = |lesson: &Lesson| LessonCard {
        name: lesson::name(lesson),
        path: path(&lesson::query(lesson)),
        picture: picture(lesson.piece, None),
        stars: lesson.problems.iter().filter(|problem| solved.contains(&problem.id.into())).count() as u32,
        most_stars: lesson.problems.len() as u32,
        stars_to_pass: lesson.problems.len() as u32,
    };
    // Decided once, because moving the shelf would close its dialog.
    let is_shelf_first = *use_state(|| collections.iter().any(|collection| !collection.is_binned));
    let shelf = html! { <Shelf list={collections.to_vec()} /> };
    let (first, more) = match is_shelf_first {
        true => (html! { <>{ shelf }<h2 class="above">{ t!(chess_lessons) }</h2></> }, Html::default()),
        false => (Html::default(), shelf),
    };
    let course = Course {
        class: classes!(shared, own),
        heading: t!(game_chess_learn),
        lead: t!(chess_learn_lead),
        start: t!(lessons_start),
        lessons: LESSONS.iter().map(card).collect(),
        first,
        more,
    };
    course.view()
}
