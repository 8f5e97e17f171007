//! The text of a game's small picture: the 64 squares as they are seen, each a piece's letter in FEN or a dot.

use crate::chess::rules::{Piece, Position, Side, Square};

pub fn write(position: &Position, bottom: Side) -> String {
    let letter = |index| position.piece_at(Square::on_screen(index, bottom)).map_or('.', Piece::letter);
    (0..64).map(letter).collect()
}

/// Each piece with its column and row from the top left. Whatever is not a piece is an empty square.
pub fn pieces(text: &str) -> impl Iterator<Item = (Piece, u8, u8)> {
    (0..64).zip(text.chars()).filter_map(|(index, letter)| Some((Piece::from_letter(letter)?, index % 8, index / 8)))
}
