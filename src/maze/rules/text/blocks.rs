//! Reads drawings made of blocks, which may be any one sign.
//!
//! Usually every second row and column holds the walls, and the cells lie between them. In any other drawing each
//! character is a cell, and a block is a cell that is shut on all sides.

use super::ends::Ends;
use super::error::{Flaw, Position, ReadError};
use super::scan::Line;
use super::signs::Sign;
use super::size::{MAX_LINES, square_grid};
use crate::maze::rules::drawing::Drawing;

struct Tiles<'a> {
    lines: &'a [Line<'a>],
    /// The column of text at which the drawing starts.
    left: usize,
    /// Characters to a tile: blocks are often doubled or spaced out, to look square.
    stretch: usize,
    columns: usize,
}

impl<'a> Tiles<'a> {
    fn new(lines: &'a [Line<'a>]) -> Result<Self, ReadError> {
        let (left, right) =
            (commonest(lines, |line| line.indent(), true), commonest(lines, |line| line.signs.len(), false));
        for line in lines {
            let is_stray = |&column: &usize| match line.signs[column] {
                Sign::Space => false,
                sign => column < left || !(sign.is_floor() || sign == Sign::Block),
            };
            if let Some(column) = (0..line.signs.len()).find(is_stray) {
                return Err(line.unexpected(column));
            }
            if line.signs.len() > right {
                return Err(line.flaw(right, Flaw::LongLine));
            }
        }
        let is_block = |line: &Line, column| line.sign(column) == Sign::Block;
        let is_doubled =
            |line| (left..right).step_by(2).all(|column| is_block(line, column) == is_block(line, column + 1));
        let is_spaced = |&pitch: &usize| {
            let is_in_place =
                |line: &Line, column: usize| line.sign(column) == Sign::Space || (column - left).is_multiple_of(pitch);
            lines.iter().all(|line| (left..right).all(|column| is_in_place(line, column)))
        };
        let stretch = if lines.iter().all(is_doubled) { 2 } else { (2..=5).rev().find(is_spaced).unwrap_or(1) };
        Ok(Self { lines, left, stretch, columns: right.saturating_sub(left).div_ceil(stretch) })
    }

    fn sign(&self, x: usize, y: usize) -> Sign {
        let first = self.left + x * self.stretch;
        let mut signs = (first..first + self.stretch).map(|column| self.lines[y].sign(column));
        signs.find(|sign| !matches!(sign, Sign::Space | Sign::Dot)).unwrap_or(Sign::Space)
    }

    fn is_block(&self, x: usize, y: usize) -> bool {
        self.sign(x, y) == Sign::Block
    }

    fn position(&self, x: usize, y: usize) -> Position {
        self.lines[y].position(self.left + x * self.stretch)
    }

    fn is_outer(&self, x: usize, y: usize) -> bool {
        x == 0 || y == 0 || x + 1 == self.columns || y + 1 == self.lines.len()
    }

    fn all(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.lines.len()).flat_map(|y| (0..self.columns).map(move |x| (x, y)))
    }

    /// Whether the walls keep to every second row and column, with no letter standing in for one.
    fn is_lattice(&self) -> bool {
        let fits = |(x, y): (usize, usize)| match (x % 2, y % 2, self.sign(x, y)) {
            (0, 0, sign) => sign == Sign::Block,
            (1, 1, _) | (_, _, Sign::Block | Sign::Space) => true,
            _ => self.is_outer(x, y),
        };
        [self.columns, self.lines.len()].iter().all(|&length| length >= 5 && length % 2 == 1) && self.all().all(fits)
    }

    /// Where the top or bottom line stops earlier than an opening in its corner would explain.
    fn cut_line(&self) -> Option<ReadError> {
        let right = self.left + self.columns * self.stretch;
        let line =
            [&self.lines[0], self.lines.last()?].into_iter().find(|line| line.signs.len() + self.stretch < right)?;
        Some(line.flaw(line.signs.len(), Flaw::ShortLine))
    }
}

/// The value that most lines have, so that the odd line out gets the blame.
fn commonest(lines: &[Line], measure: fn(&Line) -> usize, prefer_less: bool) -> usize {
    let values: Vec<_> = lines.iter().map(measure).collect();
    let rank = |value: &&usize| {
        (values.iter().filter(|other| other == value).count(), if prefer_less { !**value } else { **value })
    };
    values.iter().max_by_key(rank).copied().unwrap_or(0)
}

pub fn read(lines: &[Line]) -> Result<Drawing, ReadError> {
    let tiles = Tiles::new(lines)?;
    tiles.cut_line().map_or(Ok(()), Err)?;
    // The size is judged before the tiles are, because a few long lines among many short ones make a great many.
    if tiles.columns > MAX_LINES {
        return Err(ReadError::Size { width: tiles.columns / 2, height: tiles.lines.len() / 2 });
    }
    let pitch = if tiles.is_lattice() { 2 } else { 1 };
    let (width, height) = (tiles.columns / pitch, tiles.lines.len() / pitch);
    let grid = square_grid(width, height)?;
    let (mut ends, mut floor) = (Ends::default(), None);
    for (x, y) in tiles.all().filter(|&(x, y)| !tiles.is_block(x, y)) {
        let line = &tiles.lines[y];
        let is_short = tiles.left + x * tiles.stretch >= line.signs.len() && x + 1 == tiles.columns;
        let cell = (y / pitch).min(height - 1) * width + (x / pitch).min(width - 1);
        ends.mark(tiles.sign(x, y), cell, tiles.position(x, y))?;
        if tiles.is_outer(x, y) {
            ends.gap(cell, if is_short { line.position(line.signs.len()) } else { tiles.position(x, y) }, is_short);
        }
        if pitch == 1 || x % 2 == 1 && y % 2 == 1 {
            floor = Some((floor.map_or(cell, |(first, _)| first), cell));
        }
    }
    let (first, last) = floor.ok_or(ReadError::NoRoute)?;
    let (start, goals) = ends.decide(first, last, tiles.position(0, 0))?;
    Ok(Drawing::new(grid, start, goals, &|x, y| {
        let (x, y) = (x * pitch + pitch - 1, y * pitch + pitch - 1);
        let top = (y.saturating_sub(pitch)..=y).any(|y| tiles.is_block(x, y));
        (top, (x..=x + pitch).any(|x| tiles.is_block(x, y)))
    }))
}
