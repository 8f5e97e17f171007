//! The page that each path names, and which of them is on show.

use yew::prelude::*;
use yew_router::prelude::*;

use super::home::{self, Home};
use crate::browser::address::{self, GameRoute, href_of, learn_path, path_of};
use crate::i18n::Message;
use crate::i18n::t;
use crate::shell::games::GAMES;
use crate::shell::registry::GameEntry;
use crate::ui::lazy::{Lazy, LazyView, Request, lazy, use_lazy};

pub fn game_at(path: &str) -> Option<&'static GameEntry> {
    GAMES.iter().find(|game| game.title_at(path).is_some())
}

pub fn title(path: &str) -> String {
    match game_at(path).and_then(|game| game.title_at(path)) {
        None if path.is_empty() => t!(page_title_home).to_owned(),
        title => t!(page_title, page = title.map_or(t!(not_found), Message::text)),
    }
}

pub fn view(path: &str) -> LazyView {
    match game_at(path) {
        Some(game) => game.learn_page.filter(|_| path == learn_path(game.slug)).unwrap_or(game.page)(()),
        None => lazy!(home, Home)(home::Props { is_not_found: !path.is_empty() }),
    }
}

/// The path and the view of the page on show, and a notice about the next. A page stays until the next has arrived, so
/// the screen is never blank, and a failed download costs no game.
#[hook]
pub fn use_page() -> (String, Html, Html) {
    let path = path_of(use_route());
    let shown = use_mut_ref(<(String, Html)>::default);
    // The bare route, because the game on show may have been replaced while the address was another page's.
    let back = game_at(&shown.borrow().0).map_or("/".to_owned(), |game| GameRoute::Bare.path(game.slug));
    let href = use_location().map(|at| [at.path(), at.query_str(), at.hash()].concat()).unwrap_or_default();
    let request = Request {
        view: view(&path),
        cancel: Callback::from(move |()| address::replace(&href_of(&back))),
        repeat: Callback::from(move |()| address::push(&href)),
    };
    let Lazy { view, notice } = use_lazy(&path, Some(request));
    if let Some(view) = view {
        *shown.borrow_mut() = (path, view);
    }
    let (path, view) = shown.borrow().clone();
    (path, view, notice)
}
