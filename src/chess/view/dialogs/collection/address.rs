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
    address::push(&href_of(&path(&Source::Stored(id.to_owned()), "")));
}

/// The full address to share.
pub fn link(games: &str, is_to_practise: bool) -> String {
    let root = document().base_uri().ok().flatten().unwrap_or_default();
    root + &path(&Source::Linked(games.to_owned()), "")[1..] + if is_to_practise { "&practise=1" } else { "" }
}
