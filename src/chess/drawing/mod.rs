//! What the board on the screen and a diagram both draw. A square is 100 units wide.

use super::rules::{Brush, Piece, Role, Shape, Side, Square};
use crate::base::camera::Point;

/// Built in, so that the board never shows before its pieces, and a first visit makes twelve requests fewer.
pub fn piece(piece: Piece) -> &'static str {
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

/// A square's column and row, from the top left.
pub fn screen_position(square: Square, bottom: Side) -> (i32, i32) {
    let (file, rank) = (i32::from(square.file()), i32::from(square.rank()));
    if bottom == Side::White { (file, 7 - rank) } else { (7 - file, rank) }
}

pub fn ink(brush: Brush) -> &'static str {
    match brush {
        Brush::Green => "#15781b",
        Brush::Red => "#c01c1c",
        Brush::Yellow => "#e08a00",
        Brush::Blue => "#1450c8",
    }
}

/// An arrow or a circle as an SVG path, to be filled by the even-odd rule. An arrow ends `short` of its square's centre.
pub fn outline(shape: Shape, bottom: Side, short: f64) -> String {
    let [from, to] = [shape.from, shape.to].map(|square| {
        let (column, row) = screen_position(square, bottom);
        Point::new(f64::from(column * 100 + 50), f64::from(row * 100 + 50))
    });
    let pair = |point: Point| format!("{} {} ", point.x as i32, point.y as i32);
    if shape.is_circle() {
        return format!("M{}m-48 0a48 48 0 1 0 0-.1zm8 0a40 40 0 1 0 0-.1z", pair(to));
    }
    let along = (to - from) * (1.0 / (to - from).length());
    let across = Point::new(-along.y, along.x);
    let tip = to - along * short;
    let (tail, neck) = (from + along * 25.0, tip - along * 40.0);
    let corners = [(tail, 8.0), (neck, 8.0), (neck, 25.0), (tip, 0.0), (neck, -25.0), (neck, -8.0), (tail, -8.0)];
    corners.into_iter().fold("M".to_owned(), |path, (centre, offset)| path + &pair(centre + across * offset)) + "z"
}
