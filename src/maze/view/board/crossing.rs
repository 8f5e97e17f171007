//! A crossing of a woven maze: a wooden deck that spans the corridor beneath it.

use super::layers::{Layer, Layers};
use crate::maze::rules::geometry::{Point, point};

/// Half the deck's width and length, in cells. It rests on the floor at both ends.
const SIDE: f64 = 0.3;
const END: f64 = 0.72;

pub fn draw(layers: &mut Layers, centre: Point, is_upright: bool, has_planks: bool) {
    let at = |along: f64, across: f64| centre + if is_upright { point(across, along) } else { point(along, across) };
    layers.draw(Layer::Deck, &[at(-END, -SIDE), at(END, -SIDE), at(END, SIDE), at(-END, SIDE)]);
    for sign in [-1.0, 1.0] {
        layers.draw(Layer::Rails, &[at(-END, sign * SIDE), at(END, sign * SIDE)]);
        // What shows of the lower corridor's walls.
        for along in [-0.5, 0.5] {
            layers.draw(Layer::Walls, &[at(along, sign * 0.5), at(along, sign * 0.43)]);
        }
    }
    for along in [-0.48, -0.24, 0.0, 0.24, 0.48].into_iter().filter(|_| has_planks) {
        layers.draw(Layer::Planks, &[at(along, -SIDE), at(along, SIDE)]);
    }
}
