//! The lessons in their order, and the whole fields that follow them.

use std::rc::Rc;

use yew::prelude::*;

use super::{links, picture};
use crate::base::game::Game;
use crate::browser::address::GameRoute;
use crate::i18n::t;
use crate::mines::game::Minesweeper;
use crate::mines::game::level::Level;
use crate::mines::game::recipe::grade_word;
use crate::mines::learn::{Lesson, Progress};
use crate::mines::rules::Grade;
use crate::mines::view::{style, title};
use crate::ui::context::use_language;
use crate::ui::lessons::{Course, LessonCard};
use crate::ui::link::link;
use crate::ui::style::use_class;

const WAY_TO_EXPERT: [(Level, Grade); 4] = [
    (Level::BEGINNER, Grade::Basic),
    (Level::INTERMEDIATE, Grade::Patterns),
    (Level::EXPERT, Grade::Patterns),
    (Level::EXPERT, Grade::Deep),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: Classes,
    pub progress: Rc<Progress>,
}

#[component]
pub fn LessonList(Props { class, progress }: &Props) -> Html {
    use_language();
    let sheet = use_class(style::sheet);
    let card = |lesson: Lesson| LessonCard {
        name: links::name(lesson),
        path: links::path(Some(lesson)),
        picture: picture::view(lesson),
        stars: progress.stars(lesson),
        most_stars: Progress::STARS,
        stars_to_pass: Progress::STARS,
    };
    let course = Course {
        class: classes!(sheet, class.clone()),
        heading: t!(game_mines_learn),
        lead: if progress.next_lesson().is_some() { t!(mines_learn_lead) } else { t!(mines_learn_done) },
        start: t!(lessons_start),
        lessons: Lesson::ALL.map(card).into(),
        first: Html::default(),
        more: html! {
            <>
                <h2>{ t!(mines_learn_fields) }</h2>
                <p class="quiet">{ t!(mines_learn_fields_lead) }</p>
                <div class="buttons">{ for WAY_TO_EXPERT.map(field_link) }</div>
            </>
        },
    };
    course.view()
}

fn field_link((level, grade): (Level, Grade)) -> Html {
    let (route, logic) = (GameRoute::Bare.path(Minesweeper::SLUG), grade_word(grade));
    link(
        &format!("{route}/?level={}&mode=noguess&logic={logic}", level.slug),
        "button",
        title::name([level.slug, logic], "").into(),
    )
}
