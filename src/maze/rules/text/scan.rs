//! Finds the drawing in a text, whatever stands above and below it, and reduces it to a few signs.

use super::error::{Flaw, Position, ReadError};
use super::signs::{Alphabet, Sign, letters};
use super::size::MAX_LINES;
use crate::maze::rules::grid::MAX_LENGTH;

pub struct Line<'a> {
    /// In the whole text, from 1.
    pub number: usize,
    text: &'a str,
    /// Without the trailing spaces.
    pub signs: Vec<Sign>,
    /// How many signs there are to each column of the text.
    stretch: usize,
}

impl<'a> Line<'a> {
    fn new(number: usize, text: &'a str, alphabet: Alphabet) -> Self {
        Self { text, ..Self::blank(number) }.with_signs(letters(text).map(|letter| alphabet.sign(letter)).collect(), 1)
    }

    pub fn blank(number: usize) -> Self {
        Self { number, text: "", signs: Vec::new(), stretch: 1 }
    }

    /// The same line of the text, read as other signs.
    pub fn with_signs(&self, mut signs: Vec<Sign>, stretch: usize) -> Self {
        signs.truncate(signs.iter().rposition(|&sign| sign != Sign::Space).map_or(0, |last| last + 1));
        Self { signs, stretch: self.stretch * stretch, ..*self }
    }

    /// Whether it begins with a post, as a line of walls does between two rows.
    pub fn has_posts(&self) -> bool {
        self.sign(self.indent()) == Sign::Post
    }

    /// The letter in one of its columns.
    pub fn letter(&self, column: usize) -> char {
        letters(self.text).nth(column / self.stretch).unwrap_or(' ')
    }

    pub fn sign(&self, column: usize) -> Sign {
        self.signs.get(column).copied().unwrap_or(Sign::Space)
    }

    pub fn indent(&self) -> usize {
        self.signs.iter().take_while(|&&sign| sign == Sign::Space).count()
    }

    pub fn position(&self, column: usize) -> Position {
        Position { line: self.number, column: column / self.stretch + 1 }
    }

    pub fn flaw(&self, column: usize, flaw: Flaw) -> ReadError {
        ReadError::At(self.position(column), flaw)
    }

    pub fn unexpected(&self, column: usize) -> ReadError {
        self.flaw(column, Flaw::Unexpected(self.letter(column)))
    }
}

/// How many of a line's signs there are of each sort.
#[derive(Default)]
struct SignCounts {
    blocks: usize,
    /// With the joints of box drawing.
    posts: usize,
    bars: usize,
    dashes: usize,
    lows: usize,
    /// Everything else but spaces and dots.
    letters: usize,
}

impl SignCounts {
    fn of(text: &str, alphabet: Alphabet) -> Self {
        let mut counts = Self::default();
        for letter in letters(text) {
            match alphabet.sign(letter) {
                Sign::Block => counts.blocks += 1,
                Sign::Post | Sign::Joint { .. } => counts.posts += 1,
                Sign::Bar => counts.bars += 1,
                Sign::Dash => counts.dashes += 1,
                Sign::Low => counts.lows += 1,
                Sign::Start | Sign::Goal | Sign::Other => counts.letters += 1,
                Sign::Space | Sign::Dot => {}
            }
        }
        counts
    }

    /// Whether the line is part of a drawing, perhaps a damaged part, rather than a title or its underlining.
    fn is_drawn(&self, is_blocks: bool) -> bool {
        if is_blocks {
            self.blocks > self.letters.max(1)
        } else {
            let has_wall = self.posts.min(self.dashes) > 0 && self.posts + self.dashes > 3 * self.letters;
            has_wall || self.bars > self.letters || self.posts > 1 && self.letters == 0
        }
    }

    /// Whether it could be the top or bottom wall of a drawing without posts. Elsewhere it underlines a title.
    fn is_rule(&self) -> bool {
        self.dashes + self.lows > self.letters
    }
}

pub struct DrawingText<'a> {
    /// Whether its walls are blocks, rather than lines.
    pub is_blocks: bool,
    /// From the first line of the drawing to the last, without the blank ones. Never empty.
    pub lines: Vec<Line<'a>>,
}

impl<'a> DrawingText<'a> {
    pub fn find(text: &'a str) -> Result<Self, ReadError> {
        let alphabet = Alphabet::of(text);
        let (is_blocks, counts) = (alphabet != Alphabet::Strokes, |line: &str| SignCounts::of(line, alphabet));
        let filled = || text.lines().filter(|line| !line.trim().is_empty());
        let is_drawn = |line: &str| counts(line).is_drawn(is_blocks);
        let mut above = filled().position(is_drawn).ok_or(ReadError::NoDrawing)?;
        let mut below = filled().rev().position(is_drawn).unwrap_or(0);
        let is_unwalled = |line: Option<&str>| line.is_some_and(|line| !is_blocks && counts(line).posts < 2);
        let is_rule = |line: Option<&str>| line.is_some_and(|line| counts(line).is_rule());
        if above > 0 && is_unwalled(filled().nth(above)) && is_rule(filled().nth(above - 1)) {
            above -= 1;
        }
        // A row with underscores has its own bottom wall.
        let last = filled().nth_back(below).filter(|line| counts(line).lows == 0);
        if below > 0 && is_unwalled(last) && is_rule(filled().nth_back(below - 1)) {
            below -= 1;
        }

        let count = filled().count() - above - below;
        if count > MAX_LINES {
            let top = counts(filled().nth(above).unwrap_or_default());
            let width = if is_blocks { top.blocks / 2 } else { top.posts.saturating_sub(1) };
            return Err(ReadError::Size { width, height: (count / 2).max(MAX_LENGTH + 1) });
        }
        let numbered = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).skip(above).take(count);
        let lines = numbered.map(|(number, text)| Line::new(number, text, alphabet));
        let lines: Vec<_> = lines.filter(|line| !line.signs.is_empty()).collect();
        if lines.len() < 2 { Err(ReadError::NoDrawing) } else { Ok(Self { is_blocks, lines }) }
    }
}
