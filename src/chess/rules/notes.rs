//! What a reviewer adds to a move.

use super::Square;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// A comment that comes before the move. Only the first move of a variation has one.
    pub preface: String,
    pub comment: String,
    /// Other programs' commands, such as `[%eval 0.2]`. They are kept for export, and are not for people to read.
    pub commands: String,
    /// Numeric annotation glyphs: see [`nag_symbol`].
    pub nags: Vec<u8>,
    /// Circles first, then arrows, as PGN keeps them.
    pub shapes: Vec<Shape>,
}

impl Notes {
    pub fn is_empty(&self) -> bool {
        [&self.preface, &self.comment, &self.commands].iter().all(|text| text.is_empty())
            && self.nags.is_empty()
            && self.shapes.is_empty()
    }

    /// Draws a shape in place of any other on the same squares, or rubs it out if it is there already.
    pub fn toggle_shape(&mut self, shape: Shape) {
        match self.shapes.iter().position(|&drawn| drawn == shape) {
            Some(index) => drop(self.shapes.remove(index)),
            None => self.draw(shape),
        }
    }

    pub(super) fn draw(&mut self, shape: Shape) {
        self.shapes.retain(|drawn| (drawn.from, drawn.to) != (shape.from, shape.to));
        if self.shapes.len() < Shape::MOST {
            let circles = self.shapes.iter().filter(|drawn| drawn.is_circle()).count();
            self.shapes.insert(if shape.is_circle() { circles } else { self.shapes.len() }, shape);
        }
    }

    pub(super) fn add_nag(&mut self, nag: u8) {
        if !self.nags.contains(&nag) {
            self.nags.push(nag);
        }
    }
}

/// An arrow, or a circle when both ends are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub from: Square,
    pub to: Square,
    pub brush: Brush,
}

impl Shape {
    /// How many one position can show.
    pub const MOST: usize = 128;

    pub fn is_circle(self) -> bool {
        self.from == self.to
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Green,
    Red,
    Yellow,
    Blue,
}

impl Brush {
    pub const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Yellow, Self::Blue];

    pub fn letter(self) -> char {
        match self {
            Self::Green => 'G',
            Self::Red => 'R',
            Self::Yellow => 'Y',
            Self::Blue => 'B',
        }
    }
}

/// How a glyph is printed, for those that have a well-known sign. 1 to 6 judge the move, and the rest the position.
pub fn nag_symbol(nag: u8) -> Option<&'static str> {
    match nag {
        1..=7 => Some(["!", "?", "!!", "??", "!?", "?!", "□"][usize::from(nag - 1)]),
        10 => Some("="),
        13..=19 => Some(["∞", "⩲", "⩱", "±", "∓", "+−", "−+"][usize::from(nag - 13)]),
        22 | 23 => Some("⨀"),
        32 | 33 => Some("⟳"),
        36 | 37 => Some("↑"),
        40 | 41 => Some("→"),
        44 | 45 => Some("=/∞"),
        132 | 133 => Some("⇆"),
        138 | 139 => Some("⊕"),
        140 => Some("∆"),
        142 => Some("⌓"),
        146 => Some("N"),
        _ => None,
    }
}
