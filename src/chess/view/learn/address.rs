//! The Learn page's addresses.

use yew::prelude::*;

use crate::base::game::Game;
use crate::browser::address::{self, href_of, learn_path};
use crate::chess::game::Chess;

/// The page's own path with a query, which may be empty.
pub fn path(query: &str) -> String {
    [learn_path(Chess::SLUG).as_str(), if query.is_empty() { "" } else { "/?" }, query].concat()
}

pub fn go(query: String) -> Callback<()> {
    Callback::from(move |()| address::push(&href_of(&path(&query))))
}
