//! The pictures of the pieces, and where on the screen a square is.

use yew::prelude::*;

use super::words;
use crate::browser::address::asset;
use crate::chess::rules::{Piece, Side, Square};

/// Keyed, so that a piece that takes another's square is a new element, and is seen to arrive.
pub fn picture(piece: Piece, class: Option<&'static str>) -> Html {
    let file = ["pieces/", words::colour(piece.side), "-", words::role(piece.role), ".svg"].concat();
    html! { <img key={piece.code()} {class} src={asset(&file)} alt="" draggable="false" /> }
}

/// A square's column and row, from the top left.
pub fn place_of(square: Square, bottom: Side) -> (i32, i32) {
    let (file, rank) = (i32::from(square.file()), i32::from(square.rank()));
    if bottom == Side::White { (file, 7 - rank) } else { (7 - file, rank) }
}

/// The square at a place in reading order.
pub fn square_at(index: usize, bottom: Side) -> Square {
    Square::from(index as u8 ^ if bottom == Side::White { 0b111_000 } else { 0b000_111 })
}
