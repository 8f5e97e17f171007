//! The line that names a diagram or an answer.

use crate::base::lettering::Font;

/// A number in bold and a name after it. They are two elements, so that a name written from the right stays in its place.
pub fn caption(number: usize, name: &str, size: u32, (x, y): (u32, u32), room: u32) -> String {
    let (number, bold) = (number.to_string(), Font::bold(size));
    let indent = bold.width(&number) + size / 2;
    let font = Font::plain(size).shrunk(name, room - indent, size * 3 / 4);
    bold.line(&number, (x, y), indent) + &font.line(name, (x + indent, y), room - indent)
}
