//! Opening dead ends, which gives a maze more than one route.

use super::carve::pick;
use super::graph::Graph;
use super::grid::{Sides, each};
use super::locks::Zone;
use crate::base::random::Random;

/// Opens `percent` of the dead ends, never from one zone into another: that would be a way round a door.
pub fn open_dead_ends(graph: &Graph, passages: &mut [Sides], zones: &[Zone], percent: u8, random: &mut Random) {
    let mut dead_ends: Vec<_> = (0..graph.cells()).filter(|&cell| passages[cell].is_power_of_two()).collect();
    random.shuffle(&mut dead_ends);
    let mut wanted = (dead_ends.len() * usize::from(percent)).div_ceil(100);
    for cell in dead_ends {
        if wanted == 0 {
            return;
        }
        let walls = each(graph.inner(cell) & !passages[cell])
            .filter(|&side| zones[graph.across(cell, side).0] == zones[cell])
            .fold(0, |walls, side| walls | 1 << side);
        if walls != 0 && passages[cell].is_power_of_two() {
            let next = graph.open(passages, cell, pick(walls, random));
            // The neighbour may have been a dead end too.
            wanted = wanted.saturating_sub(1 + usize::from(passages[next].count_ones() == 2));
        }
    }
}
