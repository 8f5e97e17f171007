//! The part of a maze that is in view, as a few SVG paths. Over a table it leaves out the fog.

use yew::prelude::*;

use super::sprites;
use crate::maze::rules::geometry::Point;
use crate::maze::rules::grid::{Cell, Side, Sides, each};
use crate::maze::rules::picture::pen::{Pen, hundredths};
use crate::maze::rules::picture::symbols;
use crate::maze::rules::puzzle::Puzzle;
use crate::maze::rules::walk::{Ground, Walk};

#[derive(Clone, Copy)]
pub enum Layer {
    Fog,
    Footing,
    Trail,
    Retraced,
    Solution,
    Walls,
    Start,
    End,
    Doors,
    Keys,
    Hint,
    Prize,
    Frame,
    Player,
}

impl Layer {
    /// From the bottom up, which is the order of the enum.
    const ALL: [Self; 14] = [
        Self::Fog,
        Self::Footing,
        Self::Trail,
        Self::Retraced,
        Self::Solution,
        Self::Walls,
        Self::Start,
        Self::End,
        Self::Doors,
        Self::Keys,
        Self::Hint,
        Self::Prize,
        Self::Frame,
        Self::Player,
    ];

    fn class(self) -> &'static str {
        match self {
            Self::Fog => "fog",
            Self::Footing => "footing",
            Self::Trail => "trail",
            Self::Retraced => "turned",
            Self::Solution => "solution",
            Self::Walls => "walls",
            Self::Start => "entrance",
            Self::End => "goal",
            Self::Doors => "doors",
            Self::Keys => "keys",
            Self::Hint => "hint",
            Self::Prize => "prize",
            Self::Frame => "frame",
            Self::Player => "player",
        }
    }
}

/// The browser strokes a whole path for every tile of the screen that it touches, so many short paths are drawn
/// several times as fast as one long one.
const LONGEST_PATH: usize = 600;

pub struct Layers([Pen; Layer::ALL.len()]);

impl Default for Layers {
    fn default() -> Self {
        // Two pieces of fog would show a seam.
        Self(Layer::ALL.map(|layer| Pen::new(if matches!(layer, Layer::Fog) { usize::MAX } else { LONGEST_PATH })))
    }
}

impl Layers {
    pub fn draw(&mut self, layer: Layer, line: &[Point]) {
        self.0[layer as usize].draw(line);
    }

    pub fn dot(&mut self, layer: Layer, at: Point) {
        self.draw(layer, &[at, at]);
    }

    pub fn paths(self) -> Html {
        let path = |d| html! { <path {d} /> };
        let layer =
            |(pen, class): (Pen, &'static str)| html! { <g {class}>{ for pen.paths().into_iter().map(path) }</g> };
        self.0.into_iter().zip(Layer::ALL.map(Layer::class)).map(layer).collect()
    }
}

pub fn view_box(corner: Point, size: Point) -> String {
    let [x, y, width, height] = [corner.x, corner.y, size.x, size.y].map(hundredths);
    format!("{x} {y} {width} {height}")
}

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
            self.draw_cell(cell, &mut layers, &mut line);
            for side in each(self.solution.get(cell).copied().unwrap_or(0)) {
                line.clear();
                grid.trace_step(cell, side, &mut line);
                layers.draw(Layer::Solution, &line);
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
        line.clear();
        match walk.ground(cell) {
            Ground::Fogged if self.over_table => return,
            Ground::Fogged => {
                for side in each(grid.sides(cell)) {
                    // Each side begins where the last one ended.
                    line.pop();
                    grid.trace(cell, side, line);
                }
                return layers.draw(Layer::Fog, line);
            }
            Ground::Retraced => layers.draw(Layer::Retraced, &symbols::crumb(grid.centre(cell))),
            Ground::Trail | Ground::Untrodden => {}
        }
        // A table's first cell is all yellow, and has a word in it.
        for side in each(walk.trail(cell)).filter(|_| !self.over_table || cell != self.puzzle.start) {
            layers.draw(Layer::Trail, &[grid.centre(cell), grid.gate(cell, side)]);
        }
        let is_footed = grid.cells() <= MOST_FOOTED;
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
