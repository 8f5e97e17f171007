//! The app's addresses. `shell/games.rs` says which of a game's routes exist.

use gloo::utils::document;
use yew_router::history::{BrowserHistory, History};
use yew_router::utils::base_url;
use yew_router::{AnyRoute, Routable};

use super::history;
use crate::base::game::Slug;
use crate::base::link::Params;

/// The routes that a game can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameRoute {
    /// The game in progress.
    Bare,
    Classic,
    Daily,
}

impl GameRoute {
    pub const ALL: [Self; 3] = [Self::Bare, Self::Classic, Self::Daily];

    pub fn path(self, slug: Slug) -> String {
        let ending = match self {
            Self::Bare => "",
            Self::Classic => "/classic",
            Self::Daily => "/daily",
        };
        ["/", slug.0, ending].concat()
    }

    pub fn of_path(path: &str, slug: Slug) -> Option<Self> {
        Self::ALL.into_iter().find(|route| route.path(slug) == path)
    }
}

pub fn learn_path(slug: Slug) -> String {
    ["/", slug.0, "/learn"].concat()
}

/// The path below the site's root, without the slash or the file name that a host may add. Home's is empty.
pub fn path_of(route: Option<AnyRoute>) -> String {
    without_ending(&route.map(|route| route.to_path()).unwrap_or_default()).to_owned()
}

/// Like `path_of`, before the Router is mounted.
pub fn first_path() -> String {
    let location = BrowserHistory::new().location();
    without_ending(location.path()).strip_prefix(&href_of("")).unwrap_or_default().to_owned()
}

fn without_ending(path: &str) -> &str {
    path.strip_suffix("/index.html").or(path.strip_suffix('/')).unwrap_or(path)
}

/// The reverse of `path_of`: a path with the site's own folder before it.
pub fn href_of(path: &str) -> String {
    base_url().unwrap_or_default() + path
}

/// Goes to one of the app's addresses without loading a page. The Router hears of it.
pub fn push(href: &str) {
    let location = BrowserHistory::new().location();
    // As with a link, going where one is adds no entry.
    write(href, href != location.path() || !location.query_str().is_empty(), true);
}

/// Like `push`, with no new history entry, and no game is opened for it.
pub fn replace(href: &str) {
    write(href, false, false);
}

fn write(href: &str, adds_entry: bool, is_visit: bool) {
    if adds_entry {
        BrowserHistory::new().push(href)
    } else {
        BrowserHistory::new().replace(href)
    }
    history::note_address(is_visit);
}

/// The full address that opens a game with these parameters. It has the slash that a host would add by a redirect,
/// because some hosts drop the query as they do so.
pub fn link_to(slug: Slug, params: &Params) -> String {
    link_at(GameRoute::Bare, slug, params)
}

/// Like `link_to`, at any of the game's routes.
pub fn link_at(route: GameRoute, slug: Slug, params: &Params) -> String {
    params.link(&(document().base_uri().ok().flatten().unwrap_or_default() + &route.path(slug)[1..]))
}

/// The address of one of this release's files, such as `pictures/maze.svg`.
pub fn asset(path: &str) -> String {
    thread_local! {
        static FOLDER: String = gloo::utils::document_element().get_attribute("data-release").unwrap_or_default();
    }
    FOLDER.with(|folder| [folder, path].concat())
}
