//! The pictures of the pieces, and where on the screen a square is.

use yew::prelude::*;

use crate::browser::address::asset;
use crate::chess::rules::{Piece, Role, Side, Square};

/// Keyed, so that a piece that takes another's square is a new element, and is seen to arrive.
pub fn picture(piece: Piece, class: Option<&'static str>) -> Html {
    let role = match piece.role {
        Role::Pawn => "pawn",
        Role::Rook => "rook",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Queen => "queen",
        Role::King => "king",
    };
    let file = ["pieces/", side_id(piece.side), "-", role, ".svg"].concat();
    html! { <img key={piece.code()} {class} src={asset(&file)} alt="" draggable="false" /> }
}

/// A side's name in file names and CSS classes.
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

/// The square at an index in reading order.
pub fn square_at(index: usize, bottom: Side) -> Square {
    Square::from(index as u8 ^ if bottom == Side::White { 0b111_000 } else { 0b000_111 })
}
