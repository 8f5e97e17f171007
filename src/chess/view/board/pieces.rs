//! The pictures of the pieces.

use yew::prelude::*;

use crate::chess::drawing;
use crate::chess::rules::{Piece, Side};

/// Keyed, so that a piece that takes another's square is a new element, and is seen to arrive.
pub fn picture(piece: Piece, class: Option<&'static str>) -> Html {
    let source = ["data:image/svg+xml,", &drawing::piece(piece).replace('#', "%23")].concat();
    html! { <img key={piece.code()} {class} src={source} alt="" draggable="false" /> }
}

/// A side's name in CSS classes.
pub fn side_id(side: Side) -> &'static str {
    match side {
        Side::White => "white",
        Side::Black => "black",
    }
}
