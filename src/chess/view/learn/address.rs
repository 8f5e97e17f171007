//! The Learn page's addresses.

use yew::prelude::*;

use crate::base::game::Game;
use crate::chess::game::Chess;
use crate::ui::lessons;

pub fn path(query: &str) -> String {
    lessons::path(Chess::SLUG, query)
}

pub fn go(query: String) -> Callback<()> {
    lessons::go(path(&query))
}
