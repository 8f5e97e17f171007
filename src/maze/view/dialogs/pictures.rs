//! The pictures by which a grid and a level are chosen.

use yew::prelude::*;

use crate::maze::rules::carve::Algorithm;
use crate::maze::rules::geometry::point;
use crate::maze::rules::grid::{Cell, Grid, Shape, Sides, each};
use crate::maze::rules::level::Level;
use crate::maze::rules::picture::pen::{Pen, hundredths};
use crate::maze::rules::spec::Spec;
use crate::maze::view::board::scene::view_box;

/// A few cells with all their walls.
pub fn of_shape(shape: Shape) -> Html {
    let grid = miniature(shape, 3);
    drawing(&grid, &|cell| grid.sides(cell), &[])
}

/// A solved maze, finer for a harder level.
pub fn of_level(level: Level, shape: Shape) -> Html {
    html! { <LevelPicture {level} {shape} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    level: Level,
    shape: Shape,
}

/// A component, so that typing in a field makes no maze.
#[component]
fn LevelPicture(&Props { level, shape }: &Props) -> Html {
    let side = match level {
        Level::Easy => 3,
        Level::Medium => 5,
        Level::Hard => 8,
        Level::Expert => 12,
        Level::Huge => 18,
    };
    let Ok(puzzle) = Spec::plain(miniature(shape, side), Algorithm::Backtracker, 2).generate(&mut |_| {}) else {
        return Html::default();
    };
    drawing(&puzzle.grid, &|cell| puzzle.grid.sides(cell) & !puzzle.open_sides(cell), &puzzle.solution())
}

/// About `side` cells across, and as high as it is wide.
fn miniature(shape: Shape, side: usize) -> Grid {
    match shape {
        Shape::Square | Shape::Hex => Grid::fitted(shape, side, side),
        Shape::Triangle => Grid::fitted(shape, side * 4 / 3 - 1, side * 5 / 6),
        Shape::Circle => Grid::fitted(shape, 0, side.div_ceil(2)),
    }
}

fn drawing(grid: &Grid, walls_of: &dyn Fn(Cell) -> Sides, route: &[Sides]) -> Html {
    let (mut walls, mut trail, mut line) = (Pen::new(usize::MAX), Pen::new(usize::MAX), Vec::new());
    for cell in 0..grid.cells() {
        for side in each(walls_of(cell)) {
            line.clear();
            grid.trace(cell, side, &mut line);
            walls.draw(&line);
        }
        for side in each(route.get(cell).copied().unwrap_or(0)) {
            line.clear();
            grid.trace_step(cell, side, &mut line);
            trail.draw(&line);
        }
    }
    let (extent, margin) = (grid.extent(), point(0.2, 0.2));
    html! {
        <svg viewBox={view_box(margin * -1.0, extent + margin * 2.0)} aria-hidden="true" fill="none" stroke-linecap="round"
            stroke-linejoin="round">
            <path d={trail.paths().concat()} stroke-width="45" style="stroke:var(--yellow)" />
            <path d={walls.paths().concat()} stroke-width={(10 + hundredths(extent.y) / 90).to_string()} style="stroke:var(--ink)" />
        </svg>
    }
}
