//! The one place where the shell names each game's own parts.

use yew::prelude::*;

use crate::base::game::Kind;

pub fn page(kind: Kind) -> Html {
    match kind {
        // maze: <crate::maze::view::Maze />
        Kind::Maze => Html::default(),

        // chess: <crate::chess::view::Board />
        Kind::Chess => Html::default(),

        // mines: <crate::mines::view::MineField />
        Kind::Mines => Html::default(),
    }
}

/// The game's fields in the settings dialog.
pub fn preferences(kind: Kind) -> Html {
    match kind {
        // maze: <crate::maze::view::PreferenceFields />
        Kind::Maze => Html::default(),

        // chess: <crate::chess::view::PreferenceFields />
        Kind::Chess => Html::default(),

        // mines: <crate::mines::view::PreferenceFields />
        Kind::Mines => Html::default(),
    }
}
