//! The page at `/mines/learn`: the list of lessons, or the one that the address names.

mod field;
mod lesson;
pub mod links;
mod list;
pub mod picture;
mod style;
mod words;

use yew::prelude::*;
use yew_router::prelude::*;

use self::lesson::LessonPage;
use self::list::LessonList;
use crate::base::game::Game;
use crate::base::link::{BadParam, Params};
use crate::browser::address::{learn_path, path_of};
use crate::browser::splash;
use crate::mines::game::Minesweeper;
use crate::mines::learn::{Lesson, Progress};
use crate::saves::milestones;
use crate::ui::context::{use_app, use_stored};
use crate::ui::page::scroll_to_top;
use crate::ui::style::use_class;
use crate::ui::words::bad_param;

#[component]
pub fn Learn() -> Html {
    let (app, class) = (use_app(), use_class(style::sheet));
    let progress =
        use_stored("", |library| async move { Progress(milestones::read(&library, Minesweeper::SLUG).await) });
    // This page stays on show for a moment after the address has gone on to another.
    let (is_here, query) = (path_of(use_route()) == learn_path(Minesweeper::SLUG), use_mut_ref(String::new));
    if let Some(location) = use_location().filter(|_| is_here) {
        query.replace([location.query_str(), location.hash()].concat());
    }
    let query = query.borrow().clone();
    let asked = read(&Params::parse(&query));
    use_effect_with((query.clone(), asked.clone().err()), move |(_, bad)| {
        scroll_to_top();
        app.clear_alerts.emit(());
        if let Some(bad) = bad {
            app.alert.emit(bad_param(bad.clone()));
        }
    });
    let Some(progress) = progress else { return Html::default() };
    splash::remove();
    match asked {
        Ok((Some(lesson), seed)) => html! { <LessonPage {class} {lesson} {seed} {progress} /> },
        _ => html! { <LessonList {class} {progress} /> },
    }
}

fn read(params: &Params) -> Result<(Option<Lesson>, Option<u64>), BadParam> {
    Ok((params.choice("lesson", &Lesson::ALL.map(|lesson| (lesson.slug(), lesson)))?, params.seed()?))
}
