//! The part of a maze that is in view, as a few SVG paths. Over a table it adds only what a table cannot show.

use yew::prelude::*;

use crate::maze::rules::geometry::{Point, point};
use crate::maze::rules::grid::{Cell, Side, Sides, each};
use crate::maze::rules::picture::pen::{Pen, hundredths};
use crate::maze::rules::picture::symbols;
use crate::maze::rules::puzzle::Puzzle;
use crate::maze::rules::walk::{Ground, Walk};

#[derive(Clone, Copy)]
pub enum Layer {
    Fog,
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
    const ALL: [Self; 13] = [
        Self::Fog,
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
    /// Whether a table beneath already shows the walls, the trail and the fog.
    pub over_table: bool,
}

impl Scene<'_> {
    pub fn layers(&self, top_left: Point, bottom_right: Point) -> Layers {
        let Self { puzzle, walk, .. } = self;
        let (grid, place) = (&puzzle.grid, walk.place());
        let (mut layers, mut line) = (Layers::default(), Vec::new());
        let needs_cells = !self.over_table || !self.solution.is_empty() || !puzzle.keys.is_empty();
        for cell in if needs_cells { grid.cells_within(top_left, bottom_right) } else { Vec::new() } {
            if !self.over_table {
                self.draw_cell(cell, &mut layers, &mut line);
            }
            for side in each(self.solution.get(cell).copied().unwrap_or(0)) {
                line.clear();
                grid.trace_step(cell, side, &mut line);
                layers.draw(Layer::Solution, &line);
            }
            if walk.ground(cell) != Ground::Fogged {
                if puzzle.key_in(cell) > Some(place.keys) {
                    layers.draw(Layer::Keys, &symbols::key(grid.centre(cell)));
                }
                if let Some((_, side)) = puzzle.door_into(cell).filter(|&(door, _)| door > place.keys) {
                    layers.draw(Layer::Doors, &symbols::door(grid.gate(cell, side)));
                }
            }
        }
        if !self.over_table {
            layers.draw(Layer::Start, &symbols::ring(grid.centre(puzzle.start), 0.22));
            for &goal in &puzzle.goals {
                let flag = [point(-0.17, 0.3), point(-0.17, -0.3), point(0.28, -0.12), point(-0.17, 0.06)];
                layers.draw(Layer::End, &flag.map(|offset| grid.centre(goal) + offset));
            }
        }
        let here = grid.centre(place.cell);
        if puzzle.is_goal(place.cell) {
            layers.draw(Layer::Prize, &symbols::star(here));
        }
        if let Some(way) = self.hint.map(|side| (grid.gate(place.cell, side) - here).unit()) {
            layers.draw(Layer::Hint, &symbols::arrow(here + way * 0.35, here + way * 1.15));
        }
        layers
    }

    fn draw_cell(&self, cell: Cell, layers: &mut Layers, line: &mut Vec<Point>) {
        let (grid, walk) = (&self.puzzle.grid, self.walk);
        line.clear();
        match walk.ground(cell) {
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
        for side in each(walk.trail(cell)) {
            layers.draw(Layer::Trail, &[grid.centre(cell), grid.gate(cell, side)]);
        }
        // A wall is drawn once, by the later of its two cells unless that one is in the fog.
        for side in each(grid.sides(cell) & !self.puzzle.open_sides(cell)) {
            if grid.across(cell, side).is_none_or(|(next, _)| next < cell || walk.ground(next) == Ground::Fogged) {
                line.clear();
                grid.trace(cell, side, line);
                layers.draw(Layer::Walls, line);
            }
        }
    }
}
