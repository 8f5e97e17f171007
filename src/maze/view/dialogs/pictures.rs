//! The pictures by which a grid, a figure and a level are chosen.

use yew::prelude::*;

use crate::maze::rules::carve::Algorithm;
use crate::maze::rules::figure::{Figure, Outline};
use crate::maze::rules::geometry::{Point, point};
use crate::maze::rules::grid::{Grid, Shape};
use crate::maze::rules::level::Level;
use crate::maze::rules::picture::pen::Pen;
use crate::maze::rules::spec::Spec;
use crate::maze::view::board::layers::view_box;
use crate::maze::view::miniature;
use crate::ui::icon::Icon;

const BOX: Icon = Icon("M4 4h16v16H4z");
const WORD: Icon = Icon("m2 19 5-14 5 14M4 14h6M15 5v14h4a3.7 3.7 0 0 0 0-7.5h-4 3a3.2 3.2 0 0 0 0-6.5z");
const PICTURE: Icon = Icon("M3 5h18v14H3zM3 17l6-6 5 5 3-3 4 4M15 9a1 1 0 1 0 0-.1");

/// A few cells with all their walls.
pub fn of_shape(shape: Shape) -> Html {
    let grid = small_grid(shape, 3);
    miniature::view(&grid, &|cell| grid.sides(cell), &[])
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
    let Ok(puzzle) = Spec::plain(small_grid(shape, side), Algorithm::Backtracker, 2).generate(&mut |_| {}) else {
        return Html::default();
    };
    miniature::view(&puzzle.grid, &|cell| puzzle.grid.sides(cell) & !puzzle.open_sides(cell), &puzzle.solution())
}

/// About `side` cells across, and as high as it is wide.
fn small_grid(shape: Shape, side: usize) -> Grid {
    match shape {
        Shape::Square | Shape::Hex => Grid::fitted(shape, side, side),
        Shape::Triangle => Grid::fitted(shape, side * 4 / 3 - 1, side * 5 / 6),
        Shape::Circle => Grid::fitted(shape, 0, side.div_ceil(2)),
    }
}

/// Takes `BOX`, an outline's name or one of `OWN_FIGURES`.
pub fn of_figure(name: &str) -> Html {
    let Some((_, outline)) = Outline::named().into_iter().find(|named| named.0 == name) else {
        return match name {
            "word" => WORD,
            "picture" => PICTURE,
            "painted" => Icon::EDIT,
            _ => BOX,
        }
        .view();
    };
    let ((edges, extent), mut pen) = (outline.edges(), Pen::new(usize::MAX));
    edges.iter().for_each(|edge| pen.draw(edge));
    silhouette(pen, extent)
}

/// The figure as the maze will fill it.
pub fn of_own_figure(figure: &Figure) -> Html {
    let extent = figure.least_extent() * 2.0;
    let (stencil, mut pen) = (figure.stencil(extent.x as usize, extent.y as usize), Pen::new(usize::MAX));
    for (x, y) in stencil.inked().filter(|&(x, y)| !stencil.has(x.wrapping_sub(1), y)) {
        let end = (x..).find(|&x| !stencil.has(x, y)).unwrap_or(x);
        pen.draw(&[(x, y), (end, y), (end, y + 1), (x, y + 1)].map(|(x, y)| point(x as f64, y as f64)));
    }
    silhouette(pen, point(stencil.width() as f64, stencil.height() as f64))
}

fn silhouette(pen: Pen, extent: Point) -> Html {
    html! {
        <svg viewBox={view_box(Point::default(), extent)} aria-hidden="true">
            <path d={pen.paths().concat()} fill-rule="evenodd" style="fill:var(--ink)" />
        </svg>
    }
}
