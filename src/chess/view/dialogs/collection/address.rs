//! The addresses of a collection's page.

use gloo::utils::document;

use crate::base::game::Game;
use crate::base::link::Params;
use crate::browser::address::{self, href_of, learn_path};
use crate::chess::collection::Source;
use crate::chess::game::Chess;

pub fn source_in(params: &Params) -> Source {
    let stored = || Source::Stored(params.get("collection").unwrap_or_default().to_owned());
    params.get("games").map_or_else(stored, |games| Source::Linked(games.to_owned()))
}

/// Below the site's root. `fen` may be empty.
pub fn path(source: &Source, fen: &str) -> String {
    let (sign, params) = match source {
        Source::Stored(id) => ("/?", Params::default().with("collection", id)),
        Source::Linked(games) => ("/#", Params::default().with("games", games)),
    };
    let params = if fen.is_empty() { params } else { params.with("position", fen) };
    learn_path(Chess::SLUG) + sign + &params.encode()
}

pub fn go_to(id: &str) {
    go(&path(&Source::Stored(id.to_owned()), ""));
}

pub fn go(path: &str) {
    address::push(&href_of(path));
}

/// Of the exercises that these words leave of the list at `path`.
pub fn practice(path: &str, words: &str) -> String {
    let params = Params::default().with("practise", 1);
    [path, "&", &if words.is_empty() { params } else { params.with("search", words) }.encode()].concat()
}

/// The full address to share.
pub fn link(games: &str, is_to_practise: bool) -> String {
    let root = document().base_uri().ok().flatten().unwrap_or_default();
    let path = path(&Source::Linked(games.to_owned()), "");
    root + &if is_to_practise { practice(&path, "") } else { path }[1..]
}
