//! The one place where the shell names each game's own parts.

use yew::prelude::*;

use crate::base::game::Kind;

pub fn page(kind: Kind) -> Html {
    match kind {
        Kind::Maze => html! { <crate::maze::view::Maze /> },
        Kind::Chess => html! { <crate::chess::view::Board /> },
        Kind::Mines => html! { <crate::mines::view::MineField /> },
    }
}

/// The game's fields in the settings dialog.
pub fn preferences(kind: Kind) -> Html {
    match kind {
        Kind::Maze => html! { <crate::maze::view::PreferenceFields /> },
        Kind::Chess => html! { <crate::chess::view::PreferenceFields /> },
        Kind::Mines => html! { <crate::mines::view::PreferenceFields /> },
    }
}
