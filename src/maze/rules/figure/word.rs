//! Words set in capitals, one below another.

use serde::{Deserialize, Serialize};

use super::error::SpecError;
use super::glyphs::{self, Sign};
use super::stencil::Stencil;
use crate::base::camera::Point;

/// The pen's radius, and the distance between the strokes of two letters or lines, in the glyphs' units.
const RADIUS: f64 = 0.75;
const SPACING: f64 = 2.75;
/// So many cells to a unit make a stroke two cells wide.
const LEAST_SCALE: f64 = 4.0 / 3.0;

/// Capitals that have glyphs, with one space between words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Word(String);

type Piece = [Point; 2];

impl Word {
    pub const MOST_LETTERS: usize = 24;

    pub fn new(text: &str) -> Result<Self, SpecError> {
        let (mut capitals, mut letters) = (String::new(), 0);
        for word in text.split_whitespace() {
            capitals.extend((letters > 0).then_some(' '));
            // Only a letter without an accent can take one.
            let mut is_bare = false;
            for letter in word.chars() {
                let capital = glyphs::capital(letter);
                match glyphs::signs(capital).as_deref() {
                    Some([Sign::Accent(..)]) if is_bare => is_bare = false,
                    Some([Sign::Letter(_), accent @ ..]) => (letters, is_bare) = (letters + 1, accent.is_empty()),
                    _ => return Err(SpecError::Letter(letter)),
                }
                if letters > Self::MOST_LETTERS {
                    return Err(SpecError::WordLength);
                }
                capitals.push(capital);
            }
        }
        if letters == 0 { Err(SpecError::WordLength) } else { Ok(Self(capitals)) }
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    pub(super) fn least_extent(&self) -> Point {
        self.pieces().1 * LEAST_SCALE
    }

    /// The pen's straight pieces, and the size of what it draws.
    fn pieces(&self) -> (Vec<Piece>, Point) {
        let lines: Vec<_> = self.0.split(' ').map(set_line).collect();
        let width = lines.iter().map(|line| bounds(line).1.x).fold(0.0, f64::max);
        let (mut pieces, mut top) = (Vec::new(), RADIUS);
        for line in &lines {
            let (corner, size) = bounds(line);
            let shift = Point::new(RADIUS + (width - size.x) / 2.0, top) - corner;
            pieces.extend(line.iter().map(|piece| piece.map(|at| at + shift)));
            top += size.y + SPACING;
        }
        (pieces, Point::new(width + 2.0 * RADIUS, top - SPACING + RADIUS))
    }

    pub(super) fn stencil(&self, width: usize, height: usize) -> Stencil {
        let ((pieces, size), mut stencil) = (self.pieces(), Stencil::blank(width, height));
        let pixel = Point::new(size.x / width as f64, size.y / height as f64);
        let span = |a: f64, b: f64, pixel: f64| {
            ((a.min(b) - RADIUS) / pixel) as usize..=((a.max(b) + RADIUS) / pixel) as usize
        };
        for [from, to] in pieces {
            let along = to - from;
            let inverse = 1.0 / along.dot(along).max(1e-6);
            for y in span(from.y, to.y, pixel.y) {
                for x in span(from.x, to.x, pixel.x) {
                    let offset = Point::new((x as f64 + 0.5) * pixel.x, (y as f64 + 0.5) * pixel.y) - from;
                    let gap = offset - along * (offset.dot(along) * inverse).clamp(0.0, 1.0);
                    if gap.dot(gap) <= RADIUS * RADIUS {
                        stencil.set(x, y, true);
                    }
                }
            }
        }
        stencil
    }
}

fn set_line(word: &str) -> Vec<Piece> {
    // Where the next letter begins, and the middle of the last.
    let (mut pieces, mut left, mut middle) = (Vec::new(), 0.0, 0.0);
    for sign in word.chars().filter_map(glyphs::signs).flatten() {
        match sign {
            Sign::Letter(strokes) => {
                let letter = read(strokes, Point::new(left, 0.0));
                let width = bounds(&letter).1.x;
                (middle, left) = (left + width / 2.0, left + width + SPACING);
                pieces.extend(letter);
            }
            Sign::Accent(strokes, lift) => pieces.extend(read(strokes, Point::new(middle - 2.0, -lift))),
        }
    }
    pieces
}

fn read(strokes: &str, origin: Point) -> Vec<Piece> {
    let at = |digits: &[u8]| origin + Point::new((digits[0] - b'0').into(), (digits[1] - b'0').into());
    let pairs = strokes.split(' ').flat_map(|stroke| stroke.as_bytes().windows(4).step_by(2));
    pairs.map(|digits| [at(digits), at(&digits[2..])]).collect()
}

/// The top left corner and the size.
fn bounds(pieces: &[Piece]) -> (Point, Point) {
    Point::bounds(pieces.as_flattened())
}
