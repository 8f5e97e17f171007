//! The part of a maze that is in view, as a few SVG paths. Over a table it leaves out the fog.

use yew::prelude::*;

use super::layers::{Layer, Layers};
use super::{crossing, sprites};
use crate::maze::game::camera::can_be_seen_whole;
use crate::maze::rules::geometry::Point;
use crate::maze::rules::grid::{Cell, Side, Sides, each};
use crate::maze::rules::picture::symbols;
use crate::maze::rules::puzzle::Puzzle;
use crate::maze::rules::tile::Tile;
use crate::maze::rules::walk::{Ground, Walk};

pub struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    pub walk: &'a Walk,
    /// Empty unless it is shown.
    pub solution: &'a [Sides],
    pub hint: Option<Side>,
    /// Whether a table beneath already shows the walls and the fog.
    pub over_table: bool,
}

/// A maze of up to so many cells has walls with a footing, even over a table. In a larger one they would slow a step.
const MOST_FOOTED: usize = 1100;

impl Scene<'_> {
    pub fn view(&self, top_left: Point, bottom_right: Point) -> Html {
        let Self { puzzle, walk, .. } = self;
        let (grid, place) = (&puzzle.grid, walk.place());
        let (mut layers, mut line, mut things) = (Layers::default(), Vec::new(), Vec::new());
        for cell in grid.cells_within(top_left, bottom_right) {
            if grid.tile(cell) == Tile::Outside {
                continue;
            }
            self.draw_cell(cell, &mut layers, &mut line);
            for side in each(self.solution.get(cell).copied().unwrap_or(0)) {
                grid.draw_step(cell, side, &mut line, &mut |line| layers.draw(Layer::Solution, line));
            }
            if walk.ground(cell) != Ground::Fogged {
                if let Some(key) = puzzle.key_in(cell).filter(|&key| key > place.keys) {
                    things.push(sprites::key(grid.centre(cell), key));
                }
                if let Some((door, side)) = puzzle.door_into(cell).filter(|&(door, _)| door > place.keys) {
                    line.clear();
                    grid.trace(cell, side, &mut line);
                    layers.draw(Layer::Doors, &line);
                    things.push(sprites::padlock(grid.gate(cell, side), door));
                }
            }
        }
        if !self.over_table {
            layers.dot(Layer::Start, grid.centre(puzzle.start));
        }
        for &goal in puzzle.goals.iter().filter(|&&goal| goal != place.cell) {
            if !self.over_table {
                layers.dot(Layer::End, grid.centre(goal));
            }
            things.push(sprites::chest(grid.centre(goal)));
        }
        let here = grid.centre(place.cell);
        if puzzle.is_goal(place.cell) {
            layers.draw(Layer::Prize, &symbols::star(here));
        }
        if let Some(way) = self.hint.map(|side| (grid.gate(place.cell, side) - here).unit()) {
            layers.draw(Layer::Hint, &symbols::arrow(here + way * 0.35, here + way * 1.15));
        }
        html! { <>{ layers.paths() }<g>{ things }</g></> }
    }

    fn draw_cell(&self, cell: Cell, layers: &mut Layers, line: &mut Vec<Point>) {
        let (grid, walk) = (&self.puzzle.grid, self.walk);
        match walk.ground(cell) {
            Ground::Fogged if self.over_table => return,
            Ground::Fogged => return layers.fill(Layer::Fog, grid, cell, line),
            Ground::Retraced => layers.draw(Layer::Retraced, &symbols::crumb(grid.centre(cell))),
            Ground::Trail | Ground::Untrodden => {}
        }
        let is_footed = grid.cells() <= MOST_FOOTED;
        // The tint shows a figure's shape, and would only slow a step in one that is seen in part.
        if grid.design().figure.is_some() && can_be_seen_whole(grid) {
            layers.fill(Layer::Floor, grid, cell, line);
        }
        match grid.tile(cell) {
            Tile::Crossing { is_upright } => return crossing::draw(layers, grid.centre(cell), is_upright, is_footed),
            Tile::Bridge => layers.fill(Layer::Deck, grid, cell, line),
            Tile::Floor | Tile::Outside => {}
        }
        // A table's first cell is all yellow, and has a word in it.
        for side in each(walk.trail(cell)).filter(|_| !self.over_table || cell != self.puzzle.start) {
            let (centre, gate) = (grid.centre(cell), grid.gate(cell, side));
            // The trail goes on over a crossing's deck, and stops short of it beneath.
            let end = if grid.goes_under(cell, side) == Some(false) { gate * 2.0 - centre } else { gate };
            layers.draw(Layer::Trail, &[centre, end]);
        }
        // A wall is drawn once, by the later of its two cells unless that one is in the fog.
        for side in each(grid.sides(cell) & !self.puzzle.open_sides(cell)).filter(|_| is_footed || !self.over_table) {
            if grid.across(cell, side).is_none_or(|(next, _)| next < cell || walk.ground(next) == Ground::Fogged) {
                line.clear();
                grid.trace(cell, side, line);
                layers.draw(Layer::Walls, line);
                if is_footed {
                    layers.draw(Layer::Footing, line);
                }
            }
        }
    }
}
