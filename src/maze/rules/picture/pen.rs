//! SVG path data in whole hundredths of a cell, which is short and needs no float formatting.

use crate::maze::rules::geometry::Point;

pub fn hundredths(length: f64) -> i32 {
    (length * 100.0 + 0.5).floor() as i32
}

pub struct Pen {
    /// Once a path has this many bytes, the next line starts another.
    longest: usize,
    finished: Vec<String>,
    path: String,
    at: (i32, i32),
}

impl Pen {
    pub fn new(longest: usize) -> Self {
        Self { longest, finished: Vec::new(), path: String::new(), at: (0, 0) }
    }

    pub fn paths(mut self) -> Vec<String> {
        self.finished.extend(Some(self.path).filter(|path| !path.is_empty()));
        self.finished
    }

    /// A line of one point twice is a dot, given round caps.
    pub fn draw(&mut self, line: &[Point]) {
        if self.path.len() >= self.longest {
            self.finished.push(std::mem::take(&mut self.path));
            self.at = (0, 0);
        }
        for (index, point) in line.iter().enumerate() {
            let to = (hundredths(point.x), hundredths(point.y));
            let (right, down) = (to.0 - self.at.0, to.1 - self.at.1);
            self.at = to;
            match (index, right, down) {
                (0, 0, 0) if !self.path.is_empty() => {}
                (0, ..) => self.command('m', &[right, down]),
                (_, _, 0) => self.command('h', &[right]),
                (_, 0, _) => self.command('v', &[down]),
                _ => self.command('l', &[right, down]),
            }
        }
    }

    /// Writes the digits itself: `write!` would be most of the cost of a frame.
    fn command(&mut self, letter: char, numbers: &[i32]) {
        for (&number, before) in numbers.iter().zip([letter, ' ']) {
            self.path.push(before);
            if number < 0 {
                self.path.push('-');
            }
            let size = number.unsigned_abs();
            let mut unit = 1;
            while size / unit >= 10 {
                unit *= 10;
            }
            while unit > 0 {
                self.path.push(char::from(b'0' + (size / unit % 10) as u8));
                unit /= 10;
            }
        }
    }
}
