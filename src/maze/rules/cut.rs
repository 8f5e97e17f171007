//! Cutting a figure out of a grid: how large it has to be, which cells it takes, and where its maze starts and ends.

use super::bridges::join_islands;
use super::figure::Figure;
use super::geometry::{Point, point};
use super::grid::{Cell, Grid, Shape};
use super::tile::Tile;
use crate::base::random::Random;

impl Grid {
    /// A grid of this shape and design that is so many cells along its longer side, or else the least that shows its
    /// figure.
    #[must_use]
    pub fn resized(&self, length: f64) -> Self {
        let least_extent = self.design().figure.as_ref().map(Figure::least_extent);
        // A strip of triangles must be wider than one of squares to hold together.
        let least = least_extent.map_or(0.0, Point::longer) * if self.shape() == Shape::Triangle { 1.25 } else { 1.0 };
        let proportions = least_extent.unwrap_or_else(|| self.extent());
        let extent = proportions * (length.max(least) / proportions.longer());
        Self::spanning(self.shape(), extent).with_design(self.design().clone())
    }

    /// The least grid that shows the figure, if this one is too coarse for it.
    pub fn finer_for_figure(&self) -> Option<Self> {
        let (least, cropped) = (Some(self).filter(|grid| grid.design().figure.is_some())?.resized(0.0), self.cropped());
        (cropped.width() < least.width() || cropped.height() < least.height()).then_some(least)
    }

    /// Without the rows or columns that the figure's proportions leave empty.
    pub(super) fn cropped(&self) -> Self {
        let Some(figure) = &self.design().figure else { return self.clone() };
        let (room, least) = (self.extent(), figure.least_extent());
        let extent = least * (room.x / least.x).min(room.y / least.y);
        Self::spanning(self.shape(), extent).with_design(self.design().clone())
    }

    /// The grid that a maze is carved in, with its start and its end. `None` if the figure takes under two cells.
    pub(super) fn cut(&self, random: &mut Random) -> Option<(Self, (Cell, Cell))> {
        let Some(figure) = &self.design().figure else { return Some((self.clone(), self.ends())) };
        let mut grid = self.cropped();
        let extent = grid.extent();
        // Only the centres of squares fall on those of pixels.
        let fineness = if grid.shape() == Shape::Square { 1.0 } else { 3.0 };
        let stencil = figure.stencil((extent.x * fineness) as usize, (extent.y * fineness) as usize);
        let scale = point(stencil.width() as f64 / extent.x, stencil.height() as f64 / extent.y);
        // The first and the last cell of each row.
        let mut edge = Vec::new();
        for row in 0..grid.height() {
            let mut ends = None;
            for column in 0..grid.width() {
                let (centre, cell) = (grid.centre_at(column, row), row * grid.width() + column);
                if stencil.has((centre.x * scale.x) as usize, (centre.y * scale.y) as usize) {
                    ends.get_or_insert([cell; 2])[1] = cell;
                } else {
                    grid.lay(cell, Tile::Outside);
                }
            }
            edge.extend(ends.into_iter().flatten());
        }
        let ends = grid.far_apart(&edge)?;
        join_islands(&mut grid, random);
        Some((grid, ends))
    }

    /// Of the outermost cells along four directions, the pair with most room between. Nothing lies beyond them.
    fn far_apart(&self, edge: &[Cell]) -> Option<(Cell, Cell)> {
        let along = |way: Point| {
            let reach = |cell: &&Cell| (self.centre(**cell).dot(way) * 100.0) as i32;
            Some((*edge.iter().min_by_key(reach)?, *edge.iter().max_by_key(reach)?))
        };
        let pairs = [point(1.0, -1.0), point(0.0, 1.0), point(1.0, 0.0), point(1.0, 1.0)].into_iter().filter_map(along);
        let distance = |&(start, end): &(Cell, Cell)| ((self.centre(end) - self.centre(start)).length() * 100.0) as i32;
        pairs.max_by_key(distance).filter(|(start, end)| start != end)
    }
}
