//! The pictures of the pieces, and where on the screen a square is.

use yew::prelude::*;

use crate::chess::rules::{Piece, Role, Side, Square};

/// Keyed, so that a piece that takes another's square is a new element, and is seen to arrive.
pub fn picture(piece: Piece, class: Option<&'static str>) -> Html {
    let source = ["data:image/svg+xml,", &drawing(piece).replace('#', "%23")].concat();
    html! { <img key={piece.code()} {class} src={source} alt="" draggable="false" /> }
}

/// Built in, so that the board never shows before its pieces, and a first visit makes twelve requests fewer.
fn drawing(piece: Piece) -> &'static str {
    match (piece.side, piece.role) {
        (Side::White, Role::Pawn) => include_str!("pieces/white-pawn.svg"),
        (Side::White, Role::Rook) => include_str!("pieces/white-rook.svg"),
        (Side::White, Role::Knight) => include_str!("pieces/white-knight.svg"),
        (Side::White, Role::Bishop) => include_str!("pieces/white-bishop.svg"),
        (Side::White, Role::Queen) => include_str!("pieces/white-queen.svg"),
        (Side::White, Role::King) => include_str!("pieces/white-king.svg"),
        (Side::Black, Role::Pawn) => include_str!("pieces/black-pawn.svg"),
        (Side::Black, Role::Rook) => include_str!("pieces/black-rook.svg"),
        (Side::Black, Role::Knight) => include_str!("pieces/black-knight.svg"),
        (Side::Black, Role::Bishop) => include_str!("pieces/black-bishop.svg"),
        (Side::Black, Role::Queen) => include_str!("pieces/black-queen.svg"),
        (Side::Black, Role::King) => include_str!("pieces/black-king.svg"),
    }
}

/// A side's name in CSS classes.
pub fn side_id(side: Side) -> &'static str {
    match side {
        Side::White => "white",
        Side::Black => "black",
    }
}

/// A square's column and row, from the top left.
pub fn screen_position(square: Square, bottom: Side) -> (i32, i32) {
    let (file, rank) = (i32::from(square.file()), i32::from(square.rank()));
    if bottom == Side::White { (file, 7 - rank) } else { (7 - file, rank) }
}
