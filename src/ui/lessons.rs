//! What the games' Learn pages share: the list of lessons, stars, and following the address.

pub mod style;

use std::rc::Rc;

use yew::prelude::*;
use yew_router::prelude::*;

use super::context::{use_app, use_stored};
use super::link::link;
use super::page::scroll_to_top;
use super::words::bad_param;
use crate::base::game::Slug;
use crate::base::link::{BadParam, Params};
use crate::browser::address::{self, href_of, learn_path, path_of};
use crate::browser::splash;
use crate::i18n::t;
use crate::saves::milestones;

pub struct LessonCard {
    pub name: String,
    pub path: String,
    pub picture: Html,
    pub stars: u32,
    pub most_stars: u32,
    pub stars_to_pass: u32,
}

pub struct Course {
    /// With `style::sheet`.
    pub class: Classes,
    pub heading: &'static str,
    pub lead: &'static str,
    /// The link to the first lesson, until a star is earned.
    pub start: &'static str,
    pub lessons: Vec<LessonCard>,
    /// Above the lessons, and below them.
    pub first: Html,
    pub more: Html,
}

impl Course {
    pub fn view(self) -> Html {
        let next = self.lessons.iter().position(|lesson| lesson.stars < lesson.stars_to_pass);
        let go_on = next.map(|index| {
            let LessonCard { name, path, .. } = &self.lessons[index];
            let is_new = self.lessons.iter().all(|lesson| lesson.stars == 0);
            let label = if is_new { self.start.to_owned() } else { t!(lessons_continue, name = name.as_str()) };
            link(path, "button primary", label.into())
        });
        let card = |(index, LessonCard { name, path, picture, stars: count, most_stars, stars_to_pass }): (
            usize,
            LessonCard,
        )| {
            let class = match next {
                Some(next) if next == index => "current",
                _ if count >= stars_to_pass => "passed",
                _ => "",
            };
            html! { <li>{ link(&path, class, html! { <>{ picture }<b>{ name }</b>{ stars(count, most_stars) }</> }) }</li> }
        };
        html! {
            <div class={classes!("lessons", self.class)}>
                <header>
                    <div><h1>{ self.heading }</h1><p class="quiet">{ self.lead }</p></div>
                    { go_on }
                </header>
                { self.first }
                <ol class="course">{ for self.lessons.into_iter().enumerate().map(card) }</ol>
                { self.more }
            </div>
        }
    }
}

pub fn stars(count: u32, most: u32) -> Html {
    html! {
        <span class="stars" role="img" aria-label={t!(stars, count, most)}>
            for star in 0..most {
                <svg viewBox="0 0 24 24" class={classes!("icon", (star < count).then_some("earned"))}>
                    <path d="m12 3 2.7 5.9 6.3.7-4.7 4.3 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z" />
                </svg>
            }
        </span>
    }
}

/// The path of a game's Learn page with a query, which may be empty.
pub fn path(slug: Slug, query: &str) -> String {
    [learn_path(slug).as_str(), if query.is_empty() { "" } else { "/?" }, query].concat()
}

pub fn go(path: String) -> Callback<()> {
    Callback::from(move |()| address::push(&href_of(&path)))
}

/// The milestones reached. `None` until they are read, and the loading screen stays for as long.
#[hook]
pub fn use_milestones(slug: Slug) -> Option<Rc<Vec<u32>>> {
    use_stored("", |library| async move { milestones::read(&library, slug).await }).inspect(|_| splash::remove())
}

/// What `read` makes of the page's parameters. If it refuses them, an alert says why.
#[hook]
pub fn use_asked<T, F>(slug: Slug, read: F) -> Option<T>
where
    F: FnOnce(Params) -> Result<T, BadParam>,
{
    // This page stays on show for a moment after the address has gone on to another.
    let (app, is_here, query) = (use_app(), path_of(use_route()) == learn_path(slug), use_mut_ref(String::new));
    if let Some(location) = use_location().filter(|_| is_here) {
        query.replace([location.query_str(), location.hash()].concat());
    }
    let query = query.borrow().clone();
    let asked = read(Params::parse(&query));
    use_effect_with((query, asked.as_ref().err().cloned()), move |(_, bad)| {
        scroll_to_top();
        app.clear_alerts.emit(());
        if let Some(bad) = bad {
            app.alert.emit(bad_param(bad.clone()));
        }
    });
    asked.ok()
}
