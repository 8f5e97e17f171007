//! The whole maze in small: the trail, the part in view, the keys and the end.

use yew::prelude::*;

use super::layers::{Layer, Layers, view_box};
use crate::i18n::t;
use crate::maze::rules::geometry::{Point, point};
use crate::maze::rules::grid::{Grid, Shape};
use crate::maze::rules::picture::symbols;
use crate::maze::rules::puzzle::Puzzle;
use crate::maze::rules::tile::Tile;
use crate::maze::rules::walk::{Ground, Walk};

/// The trail is drawn through at most about this many of its cells, however long it is.
const TRAIL_POINTS: usize = 200;

fn rectangle(from: Point, to: Point) -> Vec<Point> {
    vec![from, point(to.x, from.y), to, point(from.x, to.y), from]
}

/// As level lines, which the style makes wide enough to touch.
fn shade_figure(grid: &Grid, layers: &mut Layers) {
    const LINES: f64 = 30.0;
    let stride = |count: usize, length: f64| ((count as f64 / length * grid.extent().longer() / LINES) as usize).max(1);
    for row in (0..grid.height()).step_by(stride(grid.height(), grid.extent().y)) {
        let cells = (grid.row_start(row)..grid.row_start(row + 1)).step_by(stride(grid.width(), grid.extent().x));
        for run in cells.collect::<Vec<_>>().split(|&cell| grid.tile(cell) == Tile::Outside) {
            if let (Some(&first), Some(&last)) = (run.first(), run.last()) {
                layers.draw(Layer::Floor, &[grid.centre(first), grid.centre(last)]);
            }
        }
    }
}

/// `is_on_left` moves it out of the player's way.
pub fn view(puzzle: &Puzzle, walk: &Walk, (top_left, bottom_right): (Point, Point), is_on_left: bool) -> Html {
    let (grid, place, mut layers) = (&puzzle.grid, walk.place(), Layers::default());
    let extent = grid.extent();
    match grid.shape() {
        _ if grid.design().figure.is_some() => shade_figure(grid, &mut layers),
        Shape::Circle => layers.draw(Layer::Walls, &symbols::ring(extent * 0.5, extent.x / 2.0)),
        Shape::Square | Shape::Hex | Shape::Triangle => layers.draw(Layer::Walls, &rectangle(Point::default(), extent)),
    }
    let stride = (walk.steps().len() / TRAIL_POINTS + 1).next_power_of_two();
    let cells = walk.steps().chunks(stride).map(|steps| steps[0].origin().cell).chain([place.cell]);
    layers.draw(Layer::Trail, &cells.map(|cell| grid.centre(cell)).collect::<Vec<_>>());
    for &key in puzzle.keys.iter().skip(place.keys.into()).filter(|&&key| walk.ground(key) != Ground::Fogged) {
        layers.dot(Layer::Keys, grid.centre(key));
    }
    layers.dot(Layer::End, grid.centre(puzzle.goals[0]));
    layers.draw(Layer::Frame, &rectangle(top_left, bottom_right));
    layers.dot(Layer::Player, grid.centre(place.cell));
    let margin = point(1.0, 1.0) * (extent.longer() * 0.07);
    html! {
        <svg class={if is_on_left { "minimap aside" } else { "minimap" }} role="img" aria-label={t!(maze_minimap)}
            viewBox={view_box(margin * -1.0, extent + margin * 2.0)}>{ layers.paths() }</svg>
    }
}
