//! A game's small picture, for the list of recent games.

use std::fmt::Write;

use yew::prelude::*;

use crate::mines::game::field::Tile;
use crate::mines::game::thumbnail::tiles;

/// A tile's side, in the units of the shapes.
const UNITS: usize = 12;

/// One path, which draws `shape` from the corner of each tile that `is_on` picks.
struct Layer {
    is_on: fn(Tile) -> bool,
    shape: &'static str,
    /// Inline, because the picture is shown outside the game's page and its stylesheet.
    style: &'static str,
}

/// Digits are strokes, because text would take an element for each.
const LAYERS: [Layer; 11] = [
    Layer {
        is_on: |tile| matches!(tile, Tile::Hidden | Tile::Flag),
        shape: "m.6.6h10.8v10.8h-10.8z",
        style: "fill:var(--light,#a9c4bf) var(--dark,#4d6967)",
    },
    Layer {
        is_on: |tile| tile == Tile::Flag,
        shape: "m2.5 1.5 8.5 3.5-6.5 3v3h-2z",
        style: "fill:var(--light,#c9180b) var(--dark,#ff9a8f)",
    },
    Layer { is_on: |tile| tile == Tile::Exploded, shape: "h12v12h-12zm6 2.5a3.5 3.5 0 1 0 .1 0z", style: "fill:#f00" },
    Layer {
        is_on: |tile| tile == Tile::Open(1),
        shape: "m4.5 4 2-1.5v7",
        style: "stroke:var(--light,#1558c0) var(--dark,#86b7ff)",
    },
    Layer {
        is_on: |tile| tile == Tile::Open(2),
        shape: "m4 3q5-1.5 3.5 2.5l-3.5 4h4.5",
        style: "stroke:var(--light,#1d7330) var(--dark,#7fd68c)",
    },
    Layer {
        is_on: |tile| tile == Tile::Open(3),
        shape: "m4 2.5h4l-2.5 3c4 0 3 5.5-1.5 3.8",
        style: "stroke:var(--light,#c22a1e) var(--dark,#ff958a)",
    },
    Layer {
        is_on: |tile| tile == Tile::Open(4),
        shape: "m7.5 9.5v-7l-4 5h5.5",
        style: "stroke:var(--light,#45268f) var(--dark,#c7a8ff)",
    },
    Layer { is_on: |tile| tile == Tile::Open(5), shape: "m8 2.5h-4v3.5h4v3.5h-4", style: "stroke:var(--text)" },
    Layer { is_on: |tile| tile == Tile::Open(6), shape: "m8 2.5h-4v7h4v-3.5h-4", style: "stroke:var(--text)" },
    Layer { is_on: |tile| tile == Tile::Open(7), shape: "m4 2.5h4l-3 7", style: "stroke:var(--text)" },
    Layer { is_on: |tile| tile == Tile::Open(8), shape: "m4 2.5h4v7h-4zm0 3.5h4", style: "stroke:var(--text)" },
];

/// `text` is from `Game::thumbnail`.
pub fn view(text: &str) -> Html {
    let mut paths = LAYERS.map(|_| String::new());
    let (mut width, mut height) = (UNITS, UNITS);
    for (x, y, tile) in tiles(text) {
        let (left, top) = (x * UNITS, y * UNITS);
        (width, height) = (width.max(left + UNITS), height.max(top + UNITS));
        for (layer, path) in LAYERS.iter().zip(&mut paths).filter(|(layer, _)| (layer.is_on)(tile)) {
            let _ = write!(path, "M{left} {top}{}", layer.shape);
        }
    }
    let drawn = LAYERS.iter().zip(paths).filter(|(_, path)| !path.is_empty());
    html! {
        <svg class="thumbnail" aria-hidden="true" viewBox={format!("0 0 {width} {height}")} width="56" height="56"
            fill="none" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round">
            <path d={format!("M0 0H{width}V{height}H0z")} style="fill:var(--light,#f1ede2) var(--dark,#2b3238)" />
            { for drawn.map(|(layer, path)| html! { <path d={path} style={layer.style} /> }) }
        </svg>
    }
}
