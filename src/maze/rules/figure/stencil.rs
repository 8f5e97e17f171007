//! A figure as pixels, and its text in a link.

use serde::{Deserialize, Serialize};

use crate::base::camera::Point;
use crate::base::pack;

/// How many cells wide a picture's parts must be on average, so that its thinner ones are still there.
const LEAST_THICKNESS: f64 = 4.0;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stencil {
    width: usize,
    height: usize,
    /// In reading order: whether each pixel is in the figure.
    ink: Vec<bool>,
}

impl Stencil {
    /// The most pixels each way in a link.
    pub const LONGEST_SIDE: usize = 100;
    /// The side of the pad that a player paints on. In a stencil no larger, every pixel counts.
    pub const PAD: usize = 16;

    pub fn blank(width: usize, height: usize) -> Self {
        Self { width, height, ink: vec![false; width * height] }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    /// False beyond the edge.
    #[inline]
    pub fn has(&self, x: usize, y: usize) -> bool {
        x < self.width && y < self.height && self.ink[y * self.width + x]
    }

    /// Does nothing beyond the edge.
    #[inline]
    pub fn set(&mut self, x: usize, y: usize, is_inked: bool) {
        if x < self.width && y < self.height {
            self.ink[y * self.width + x] = is_inked;
        }
    }

    /// The column and row of each pixel in the figure.
    pub fn inked(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        (0..self.ink.len()).filter(|&index| self.ink[index]).map(|index| (index % self.width, index / self.width))
    }

    /// Without blank margins. `None` with fewer than two pixels in the figure.
    pub fn trimmed(&self) -> Option<Self> {
        let ((_, top), (_, bottom)) = (self.inked().next()?, self.inked().skip(1).last()?);
        let columns = self.inked().map(|(x, _)| x);
        let (left, right) = (columns.clone().min()?, columns.max()?);
        let mut trimmed = Self::blank(right + 1 - left, bottom + 1 - top);
        for (x, y) in self.inked() {
            trimmed.set(x - left, y - top, true);
        }
        Some(trimmed)
    }

    pub(super) fn least_extent(&self) -> Point {
        let size = Point::new(self.width as f64, self.height as f64);
        if self.width.max(self.height) <= Self::PAD {
            return size;
        }
        // Half the length of the edge, against which the area gives the mean thickness.
        let (mut area, mut half_edge) = (0.0, 0.0);
        for (x, y) in self.inked() {
            area += 1.0;
            half_edge += f64::from(u8::from(!self.has(x + 1, y)) + u8::from(!self.has(x, y + 1)));
        }
        size * (LEAST_THICKNESS * half_edge / area).min(1.0)
    }

    /// `width,height,runs`. `docs/maze-shapes.md` gives the format.
    pub fn to_text(&self) -> String {
        let (mut runs, mut is_inked) = (vec![0], false);
        for &pixel in &self.ink {
            // A full run is followed by an empty one of the other kind.
            while pixel != is_inked || runs.last() == Some(&u8::MAX) {
                runs.push(0);
                is_inked = !is_inked;
            }
            let last = runs.len() - 1;
            runs[last] += 1;
        }
        format!("{},{},{}", self.width, self.height, pack::to_text(&runs))
    }

    /// `None` if the runs do not fill it, or the figure has fewer than two pixels.
    pub fn from_text(text: &str) -> Option<Self> {
        let mut fields = text.splitn(3, ',');
        let mut length = || fields.next()?.parse().ok().filter(|length| (1..=Self::LONGEST_SIDE).contains(length));
        let mut stencil = Self { width: length()?, height: length()?, ink: Vec::new() };
        let pixels = stencil.width * stencil.height;
        for (index, run) in pack::from_text(fields.next()?)?.into_iter().enumerate() {
            stencil
                .ink
                .resize(Some(stencil.ink.len() + usize::from(run)).filter(|&end| end <= pixels)?, index % 2 == 1);
        }
        (stencil.ink.len() == pixels && stencil.inked().count() > 1).then_some(stencil)
    }
}
