//! The lessons in their order, and the whole fields that follow them.

use std::rc::Rc;

use yew::prelude::*;

use super::{links, picture, words};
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
    let (sheet, next) = (use_class(style::sheet), progress.next_lesson());
    let go_on = next.map(|lesson| {
        let label = if progress.0.is_empty() {
            t!(mines_learn_start).to_owned()
        } else {
            t!(mines_learn_continue, name = links::name(lesson))
        };
        links::to_lesson(lesson, "button primary", label.into())
    });
    let card = |lesson: Lesson| {
        let content = html! {
            <>{ picture::view(lesson) }<b>{ links::name(lesson) }</b>{ words::stars(progress.stars(lesson)) }</>
        };
        let class = if next == Some(lesson) {
            "current"
        } else if progress.has_passed(lesson) {
            "passed"
        } else {
            ""
        };
        html! { <li>{ links::to_lesson(lesson, class, content) }</li> }
    };
    html! {
        <div class={classes!("lessons", sheet, class.clone())}>
            <header>
                <div><h1>{ t!(game_mines_learn) }</h1><p class="quiet">{ if next.is_some() { t!(mines_learn_lead) } else { t!(mines_learn_done) } }</p></div>
                { go_on }
            </header>
            <ol>{ for Lesson::ALL.map(card) }</ol>
            <h2>{ t!(mines_learn_fields) }</h2>
            <p class="quiet">{ t!(mines_learn_fields_lead) }</p>
            <div class="buttons">{ for WAY_TO_EXPERT.map(field_link) }</div>
        </div>
    }
}

fn field_link((level, grade): (Level, Grade)) -> Html {
    let (route, logic) = (GameRoute::Bare.path(Minesweeper::SLUG), grade_word(grade));
    link(
        &format!("{route}/?level={}&mode=noguess&logic={logic}", level.slug),
        "button",
        title::name([level.slug, logic], "").into(),
    )
}
