//! Finds the drawing in a text, whatever stands above and below it, and reduces it to a few signs.

use super::error::{Flaw, Position, ReadError};
use super::size::MAX_LINES;
use crate::maze::rules::grid::MAX_LENGTH;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Space,
    /// A dot or a star: floor, perhaps with a route drawn on it.
    Dot,
    Post,
    Dash,
    Bar,
    Block,
    Start,
    Goal,
    Other,
}

impl Sign {
    fn of(letter: char) -> Self {
        match letter {
            '.' | '*' | '·' | '•' => Self::Dot,
            '+' | 'o' | 'O' => Self::Post,
            '-' | '‐'..='―' | '−' | '─' => Self::Dash,
            '|' | '¦' | '│' => Self::Bar,
            '#' | '█' => Self::Block,
            'S' | 's' | 'A' => Self::Start,
            'G' | 'g' | 'E' | 'e' | 'F' | 'B' => Self::Goal,
            _ if letter.is_whitespace() || letter.is_control() => Self::Space,
            _ => Self::Other,
        }
    }

    pub fn is_floor(self) -> bool {
        matches!(self, Self::Space | Self::Dot | Self::Start | Self::Goal)
    }
}

pub struct Line<'a> {
    /// In the whole text, from 1.
    pub number: usize,
    text: &'a str,
    /// Without the trailing spaces.
    pub signs: Vec<Sign>,
}

/// The letters that take up a column.
fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|letter| !matches!(letter, '\u{feff}' | '\u{200b}'))
}

impl<'a> Line<'a> {
    pub fn new(number: usize, text: &'a str) -> Self {
        let mut signs: Vec<_> = letters(text).map(Sign::of).collect();
        signs.truncate(signs.iter().rposition(|&sign| sign != Sign::Space).map_or(0, |last| last + 1));
        Self { number, text, signs }
    }

    pub fn sign(&self, column: usize) -> Sign {
        self.signs.get(column).copied().unwrap_or(Sign::Space)
    }

    pub fn indent(&self) -> usize {
        self.signs.iter().take_while(|&&sign| sign == Sign::Space).count()
    }

    pub fn position(&self, column: usize) -> Position {
        Position { line: self.number, column: column + 1 }
    }

    pub fn flaw(&self, column: usize, flaw: Flaw) -> ReadError {
        ReadError::At(self.position(column), flaw)
    }

    pub fn unexpected(&self, column: usize) -> ReadError {
        self.flaw(column, Flaw::Unexpected(letters(self.text).nth(column).unwrap_or(' ')))
    }
}

/// How many of a line's signs there are of each sort.
#[derive(Default)]
struct SignCounts {
    blocks: usize,
    posts: usize,
    bars: usize,
    dashes: usize,
    /// Everything else but spaces and dots.
    letters: usize,
}

impl SignCounts {
    fn of(text: &str) -> Self {
        let mut counts = Self::default();
        for sign in letters(text).map(Sign::of) {
            match sign {
                Sign::Block => counts.blocks += 1,
                Sign::Post => counts.posts += 1,
                Sign::Bar => counts.bars += 1,
                Sign::Dash => counts.dashes += 1,
                Sign::Start | Sign::Goal | Sign::Other => counts.letters += 1,
                Sign::Space | Sign::Dot => {}
            }
        }
        counts
    }

    /// Whether the line is part of a drawing, perhaps a damaged part, rather than a title or its underlining.
    fn is_drawn(&self, is_blocks: bool) -> bool {
        if is_blocks {
            self.blocks > (self.letters + self.posts + self.dashes).max(1)
        } else {
            let has_wall = self.posts.min(self.dashes) > 0 && self.posts + self.dashes > 3 * self.letters;
            has_wall || self.bars > self.letters || self.posts > 1 && self.letters == 0
        }
    }
}

pub struct DrawingText<'a> {
    /// Whether it is drawn in `#` blocks, rather than in posts and walls.
    pub is_blocks: bool,
    /// From the first line of the drawing to the last, without the blank ones. Never empty.
    pub lines: Vec<Line<'a>>,
}

impl<'a> DrawingText<'a> {
    pub fn find(text: &'a str) -> Result<Self, ReadError> {
        let all = SignCounts::of(text);
        let is_blocks = all.blocks > all.posts + all.bars + all.dashes;
        let is_drawn = |line: &str| SignCounts::of(line).is_drawn(is_blocks);
        let first = text.lines().position(is_drawn).ok_or(ReadError::NoDrawing)?;
        let end = text.lines().count() - text.lines().rev().position(is_drawn).unwrap_or(0);
        let lines = (1..).zip(text.lines()).take(end).skip(first).map(|(number, text)| Line::new(number, text));
        let mut lines = lines.filter(|line| !line.signs.is_empty());
        let kept: Vec<_> = lines.by_ref().take(MAX_LINES).collect();
        match lines.count() {
            0 if kept.len() < 2 => Err(ReadError::NoDrawing),
            0 => Ok(Self { is_blocks, lines: kept }),
            more => {
                let top = SignCounts::of(kept[0].text);
                let width = if is_blocks { top.blocks / 2 } else { top.posts.saturating_sub(1) };
                Err(ReadError::Size { width, height: ((MAX_LINES + more) / 2).max(MAX_LENGTH + 1) })
            }
        }
    }
}
