//! A maze's drawing as SVG paths, with one class to a layer.

use yew::prelude::*;

use crate::maze::rules::geometry::Point;
use crate::maze::rules::grid::{Cell, Grid, each};
use crate::maze::rules::picture::pen::{Pen, hundredths};

#[derive(Clone, Copy)]
pub enum Layer {
    Floor,
    Fog,
    Footing,
    Deck,
    Trail,
    Planks,
    Retraced,
    Solution,
    Rails,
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
    const ALL: [Self; 18] = [
        Self::Floor,
        Self::Fog,
        Self::Footing,
        Self::Deck,
        Self::Trail,
        Self::Planks,
        Self::Retraced,
        Self::Solution,
        Self::Rails,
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
            Self::Floor => "floor",
            Self::Deck => "deck",
            Self::Planks => "planks",
            Self::Rails => "rails",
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
        // Two pieces of one fill would show a seam.
        Self(
            Layer::ALL.map(|layer| {
                Pen::new(if matches!(layer, Layer::Fog | Layer::Floor) { usize::MAX } else { LONGEST_PATH })
            }),
        )
    }
}

impl Layers {
    pub fn draw(&mut self, layer: Layer, line: &[Point]) {
        self.0[layer as usize].draw(line);
    }

    /// The whole of a cell. `line` is scratch space.
    pub fn fill(&mut self, layer: Layer, grid: &Grid, cell: Cell, line: &mut Vec<Point>) {
        line.clear();
        for side in each(grid.sides(cell)) {
            // Each side begins where the last one ended.
            line.pop();
            grid.trace(cell, side, line);
        }
        self.draw(layer, line);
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
