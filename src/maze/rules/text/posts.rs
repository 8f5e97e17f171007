//! Reads a drawing whose lines are posts and walls by turns, as in `+--+`, with cells of any width. `strokes` brings
//! any other drawing in lines to that form.

use super::ends::Ends;
use super::error::{Flaw, ReadError};
use super::scan::Line;
use super::signs::Sign;
use super::size::square_grid;
use crate::maze::rules::drawing::Drawing;

struct Reader {
    /// The column of each post.
    posts: Vec<usize>,
    width: usize,
    height: usize,
    /// Whether each cell has a wall on top, and on the right.
    walls: Vec<(bool, bool)>,
    ends: Ends,
}

pub fn read(drawn: &[Line]) -> Result<Drawing, ReadError> {
    let posts = post_columns(drawn)?;
    let blank_rows = blank_rows(drawn);
    let mut lines: Vec<_> = drawn.iter().chain(&blank_rows).collect();
    lines.sort_by_key(|line| line.number);
    let (width, height) = (posts.len() - 1, lines.len() / 2);
    let grid = square_grid(width, height)?;
    let mut reader = Reader { posts, width, height, walls: vec![(true, true); grid.cells()], ends: Ends::default() };
    for (index, line) in lines.iter().enumerate() {
        reader.check_bounds(line)?;
        if index % 2 == 0 { reader.post_line(line, index / 2) } else { reader.cell_line(line, index / 2) }?;
    }
    if let Some(last) = lines.last().filter(|_| lines.len() % 2 == 0) {
        return Err(last.flaw(reader.posts[0], Flaw::MissingBottom));
    }
    let corner = lines[0].position(reader.posts[0]);
    if matches!(lines[0].letter(reader.posts[0]), 'o' | 'O') {
        reader.ends.default_to_mouse(&grid, corner);
    }
    let (start, goals) = reader.ends.decide(0, grid.cells() - 1, corner)?;
    Ok(Drawing::new(grid, start, goals, &|x, y| reader.walls[y * width + x]))
}

fn posts_in(line: &Line) -> Vec<usize> {
    (0..line.signs.len()).filter(|&column| line.signs[column] == Sign::Post).collect()
}

/// Where the posts stand in the top line; or in the next two, if they agree that the top line is the faulty one.
fn post_columns(lines: &[Line]) -> Result<Vec<usize>, ReadError> {
    let [top, second, third] = [0, 2, 4].map(|index| lines.get(index).map(posts_in).unwrap_or_default());
    let posts = if second.len() > 1 && second == third { second } else { top };
    match posts.windows(2).find(|pair| pair[1] - pair[0] < 2) {
        _ if posts.len() < 2 => Err(lines[0].flaw(lines[0].indent(), Flaw::MissingPost)),
        Some(pair) => Err(lines[0].unexpected(pair[1])),
        None => Ok(posts),
    }
}

/// A row that is open from the entrance on its left to the exit on its right is a blank line.
fn blank_rows(lines: &[Line]) -> Vec<Line<'static>> {
    let pairs = lines.windows(2).filter(|pair| pair.iter().all(Line::has_posts) && pair[1].number > pair[0].number + 1);
    pairs.map(|pair| Line::blank(pair[0].number + 1)).collect()
}

impl Reader {
    fn check_bounds(&self, line: &Line) -> Result<(), ReadError> {
        let (left, right) = (self.posts[0], self.posts[self.width]);
        if line.indent() < left && !line.signs.is_empty() {
            return Err(line.unexpected(line.indent()));
        }
        if line.signs.len() > right + 1 { Err(line.flaw(right + 1, Flaw::LongLine)) } else { Ok(()) }
    }

    fn post_line(&mut self, line: &Line, y: usize) -> Result<(), ReadError> {
        let short = line.flaw(line.signs.len(), Flaw::ShortLine);
        for (x, &post) in self.posts.iter().enumerate() {
            match line.sign(post) {
                Sign::Post => {}
                Sign::Other => return Err(line.unexpected(post)),
                _ => return Err(line.flaw(post, Flaw::MissingPost)),
            }
            let Some(&next_post) = self.posts.get(x + 1) else { break };
            if line.signs.len() <= next_post {
                return Err(short);
            }
            let (is_wall, cell) = (line.sign(post + 1) == Sign::Dash, y.min(self.height - 1) * self.width + x);
            let is_outer = y == 0 || y == self.height;
            for column in post + 1..next_post {
                match line.sign(column) {
                    Sign::Dash if is_wall => {}
                    Sign::Dash | Sign::Space if is_wall || line.sign(column) == Sign::Dash => {
                        return Err(line.flaw(column, Flaw::BrokenWall));
                    }
                    Sign::Space | Sign::Dot | Sign::Post if !is_wall => {}
                    sign @ (Sign::Start | Sign::Goal) if is_outer && !is_wall => {
                        self.ends.mark(sign, cell, line.position(column))?
                    }
                    _ => return Err(line.unexpected(column)),
                }
            }
            if !is_outer {
                self.walls[cell].0 = is_wall;
            } else if !is_wall {
                self.ends.gap(cell, line.position(post + 1), false);
            }
        }
        Ok(())
    }

    fn cell_line(&mut self, line: &Line, y: usize) -> Result<(), ReadError> {
        for (x, &post) in self.posts.iter().enumerate() {
            let (sign, cell) = (line.sign(post), y * self.width + x.saturating_sub(1));
            match sign {
                Sign::Bar => {}
                _ if sign.is_floor() && sign != Sign::Post && (x == 0 || x == self.width) => {
                    let is_short = x > 0 && sign == Sign::Space;
                    self.ends.mark(sign, cell, line.position(post))?;
                    self.ends.gap(cell, line.position(if is_short { line.signs.len() } else { post }), is_short);
                }
                Sign::Space | Sign::Dot | Sign::Post => self.walls[cell].1 = false,
                _ => return Err(line.unexpected(post)),
            }
            for column in post + 1..self.posts.get(x + 1).copied().unwrap_or(0) {
                if !line.sign(column).is_floor() {
                    return Err(line.unexpected(column));
                }
                self.ends.mark(line.sign(column), y * self.width + x, line.position(column))?;
            }
        }
        Ok(())
    }
}
