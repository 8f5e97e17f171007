//! A game's small picture, for the list of recent games. A square is 14 units, and about 7 pixels.

use yew::prelude::*;

use crate::chess::game::thumbnail::pieces;
use crate::chess::rules::{Role, Side};

/// Stripes across and stripes down. Where just one of them lies, a square is dark.
const DARK_SQUARES: &str = "M0 14h112v14H0zM0 42h112v14H0zM0 70h112v14H0zM0 98h112v14H0z\
    M14 0h14v112H14zM42 0h14v112H42zM70 0h14v112H70zM98 0h14v112H98z";

/// Draws the text of `Game::thumbnail`. Like the board, it has the same colours in every theme.
pub fn view(text: &str) -> Html {
    html! {
        <svg class="thumbnail" aria-hidden="true" viewBox="0 0 112 112" stroke-linejoin="round">
            <path d="M0 0h112v112H0z" fill="#eedcbc" />
            <path d={DARK_SQUARES} fill="#b08a63" fill-rule="evenodd" />
            <path d={army(text, Side::White)} fill="#fff" stroke="#221d1a" stroke-width="1.6" paint-order="stroke" />
            <path d={army(text, Side::Black)} fill="#1f1c1b" />
        </svg>
    }
}

fn army(text: &str, side: Side) -> String {
    let own = pieces(text).filter(|(piece, ..)| piece.side == side);
    own.map(|(piece, column, row)| format!("M{} {}{}", column * 14, row * 14, silhouette(piece.role))).collect()
}

/// From the top left of its square. The board's own pictures are too fine for this size.
fn silhouette(role: Role) -> &'static str {
    match role {
        Role::Pawn => "m4 12 2-4a2.2 2.2 0 1 1 2 0l2 4z",
        Role::Rook => "m3 13 1-7-1-1v-3h2v2h1v-2h2v2h1v-2h2v3l-1 1 1 7z",
        Role::Knight => "m4 13 3-6-4 2-1-2 4-4 1-2q6 3 4 12z",
        Role::Bishop => "m3 13 3-3q-5-3 1-9q6 6 1 9l3 3z",
        Role::Queen => "m4 13-3-10 4 4 2-6 2 6 4-4-3 10z",
        Role::King => "m4 13-2-6h4v-2h-2v-2h2v-2h2v2h2v2h-2v2h4l-2 6z",
    }
}
