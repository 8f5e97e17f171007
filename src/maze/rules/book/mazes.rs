//! Which mazes a book has.

use super::{Book, Range};
use crate::maze::rules::carve::Algorithm;
use crate::maze::rules::difficulty::Difficulty;
use crate::maze::rules::figure::Figure;
use crate::maze::rules::geometry::point;
use crate::maze::rules::grid::{Design, Grid, Shape};
use crate::maze::rules::spec::Spec;
use crate::maze::rules::worksheet::{Maze, TooFew};

/// The first maze's side is a quarter of the last one's, but no fewer cells than this.
const LEAST_SIDE: f64 = 5.0;

impl Book {
    /// A book's grow to the size of the sheets' own maze, and are then put in order of their measured difficulty.
    pub fn mazes(&self, progress: &mut dyn FnMut(u8)) -> Result<Vec<Maze>, TooFew> {
        let Some(range) = &self.range else { return self.sheets.mazes(progress) };
        let (model, count) = (&self.sheets.spec, self.sheets.count);
        let (kinds, extent) = (range.kinds(&model.grid), model.grid.extent());
        let last = (extent.x * extent.y).sqrt();
        let first = (last / 4.0).max(LEAST_SIDE).min(last);
        let spec_for = |index: usize, seed: u64| {
            let part = if count == 1 { 1.0 } else { index as f64 / (count - 1) as f64 };
            // The seed is changed, so that the book never gives away the maze being played.
            like(model, &kinds[index % kinds.len()], first + (last - first) * part, !seed)
        };
        let mut mazes = self.sheets.distinct(&spec_for, progress)?;
        mazes.sort_by_cached_key(|maze| Difficulty::of(&maze.puzzle).score());
        Ok(mazes)
    }

    /// The maze that adorns the cover.
    pub(super) fn cover_maze(&self, range: &Range) -> Spec {
        let kinds = range.kinds(&self.sheets.spec.grid);
        let kind = kinds.iter().find(|kind| kind.design().figure.is_some()).unwrap_or(&kinds[0]);
        Spec { keys: 0, ..like(&self.sheets.spec, kind, 18.0, 0) }
    }
}

/// A maze on a grid of this kind, with about the area of a square of this side.
fn like(model: &Spec, kind: &Grid, side: f64, seed: u64) -> Spec {
    let extent = kind.resized(side).extent();
    let grid = kind.resized(side * extent.longer() / (extent.x * extent.y).sqrt());
    let is_offered = Algorithm::offered_on(&grid).iter().any(|offered| offered.1 == model.algorithm);
    Spec { grid, algorithm: if is_offered { model.algorithm } else { Algorithm::Wilson }, seed, ..model.clone() }
}

impl Range {
    /// Every figure on every grid that can have one, in an order that soon shows each of both. Never empty.
    fn kinds(&self, model: &Grid) -> Vec<Grid> {
        let outlines = self.outlines.iter().map(|outline| outline.map(Figure::Outline));
        let mut figures: Vec<_> = model.design().figure.clone().map(Some).into_iter().chain(outlines).collect();
        let chosen = if self.grids.is_empty() { vec![model.shape()] } else { self.grids.clone() };
        let (mut shapes, circles): (Vec<_>, Vec<_>) = chosen.into_iter().partition(|shape| shape.has_width());
        if figures.is_empty() {
            figures.push(None);
        }
        if shapes.is_empty() && figures != [None] {
            shapes.push(Shape::Square);
        }
        let kind = |shape: Shape, figure: Option<Figure>| {
            let square = Grid::spanning(shape, point(100.0, 100.0));
            square.with_design(Design { figure, weave: model.design().weave })
        };
        let mut kinds = Vec::new();
        for round in 0..shapes.len().max(1) {
            let on = |index: usize| shapes.get((round + index) % shapes.len().max(1));
            kinds.extend(
                figures.iter().enumerate().filter_map(|(index, figure)| Some(kind(*on(index)?, figure.clone()))),
            );
            kinds.extend(circles.iter().map(|&circle| kind(circle, None)));
        }
        kinds
    }
}
