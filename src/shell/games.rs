//! The one place where the shell names each game's own parts.

use yew::prelude::*;

use crate::base::game::Kind;

pub fn page(kind: Kind) -> Html {
    match kind {
        Kind::Maze => html! { <crate::maze::view::Maze /> },

        Kind::Chess => html! { <crate::chess::view::Board /> },

        // mines: <crate::mines::view::MineField />
        Kind::Mines => Html::default(),
    }
}

/// The game's fields in the settings dialog.
pub fn preferences(kind: Kind) -> Html {
    match kind {
        Kind::Maze => html! { <crate::maze::view::PreferenceFields /> },

        Kind::Chess => html! { <crate::chess::view::PreferenceFields /> },

        // mines: <crate::mines::view::PreferenceFields />
        Kind::Mines => Html::default(),
    }
}
