//! What each key does.

use super::board::ZOOM_STEP;
use crate::maze::rules::grid::Shape;
use crate::maze::rules::heading::Heading;

pub enum Command {
    Go(Heading),
    Undo,
    Hint,
    Locate,
    Zoom(f64),
    /// A new maze of the same kind.
    Another,
}

/// The letter for each heading, clockwise from up. On hexagons the six are the block Q W E over A S D.
pub fn letters(shape: Shape) -> &'static str {
    if shape == Shape::Hex { "WE DSA Q" } else { "WEDCSZAQ" }
}

pub fn command(key: &str, shape: Shape) -> Option<Command> {
    const NUMBER_PAD: &str = "89632147";
    let heading = match key.to_ascii_uppercase().as_bytes() {
        b"ARROWUP" => Heading::Up,
        b"ARROWRIGHT" => Heading::Right,
        b"ARROWDOWN" => Heading::Down,
        b"ARROWLEFT" => Heading::Left,
        b"U" | b"BACKSPACE" => return Some(Command::Undo),
        b"H" => return Some(Command::Hint),
        b"L" => return Some(Command::Locate),
        b"+" | b"=" => return Some(Command::Zoom(ZOOM_STEP)),
        b"-" => return Some(Command::Zoom(1.0 / ZOOM_STEP)),
        b"F2" => return Some(Command::Another),
        &[letter] if letter != b' ' => {
            let index = letters(shape).bytes().chain(NUMBER_PAD.bytes()).position(|known| known == letter)?;
            let has_diagonals = matches!(shape, Shape::Hex | Shape::Circle);
            Some(Heading::ALL[index % 8]).filter(|_| has_diagonals || index % 2 == 0)?
        }
        _ => return None,
    };
    Some(Command::Go(heading))
}
