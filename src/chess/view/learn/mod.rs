//! The page at `/chess/learn`: the lessons and the collections, or the one that the address names.

mod address;
mod lesson;
mod list;
mod shelf;
mod style;
mod trainer;

use yew::prelude::*;

use self::address::go;
use self::lesson::LessonPage;
use self::list::LessonList;
pub use self::trainer::Trainer;
use crate::base::game::Game;
use crate::chess::game::Chess;
use crate::chess::learn::course::LESSONS;
use crate::chess::view::dialogs::collection::{CollectionPage, PageProps};
use crate::saves::collections;
use crate::ui::context::use_stored;
use crate::ui::lazy::{Lazy, Request, lazy, use_lazy};
use crate::ui::lessons::{use_asked, use_milestones};

#[component]
pub fn Learn() -> Html {
    let collections = use_stored("", |library| async move { collections::list(&library, Chess::SLUG).await });
    let solved = use_milestones(Chess::SLUG);
    let lessons: Vec<_> = LESSONS.iter().map(|lesson| lesson.slug).zip(0..).collect();
    let asked = use_asked(Chess::SLUG, |params| Ok((params.choice("lesson", &lessons)?, params)));
    let (lesson, params) = asked.unwrap_or_default();
    let is_collection = params.has_any(&["collection", "games"]);
    let request = is_collection.then(|| Request {
        cancel: go(String::new()),
        repeat: go(params.encode()),
        view: lazy!(extras, CollectionPage)(PageProps { params }),
    });
    let Lazy { view, notice } = use_lazy("", request);
    let Some((solved, collections)) = solved.zip(collections) else { return Html::default() };
    let page = match lesson {
        _ if is_collection => html! { <div>{ view }</div> },
        Some(index) => html! { <LessonPage {index} /> },
        None => html! { <LessonList {solved} {collections} /> },
    };
    html! { <>{ page }{ notice }</> }
}
