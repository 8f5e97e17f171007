//! Keys and doors.
//!
//! The doors stand on the route and cut the maze into zones, and the key to each door lies in the zone before it. So
//! every maze can be solved, the keys come in a fixed order, and the number held is all that a solver needs to know.

use super::graph::Graph;
use super::grid::{Cell, Sides};

pub const MAX_KEYS: u8 = 3;

/// The number of doors between the start and a cell.
pub type Zone = u8;

pub struct Locks {
    /// The zone of each cell.
    pub zones: Vec<Zone>,
    /// The cell of each key. Key `n` lies in zone `n`, and opens the door out of it.
    pub keys: Vec<Cell>,
}

impl Locks {
    pub fn none(cells: usize) -> Self {
        Self { zones: vec![0; cells], keys: Vec::new() }
    }

    /// Spaces doors evenly along the route of a maze without loops, and puts each key as far from the route as it can
    /// be. A route has room for a door every two steps.
    pub fn place(graph: &Graph, passages: &[Sides], route: &[Cell], wanted: u8) -> Self {
        const UNKNOWN: Zone = Zone::MAX;
        let steps = route.len() - 1;
        let doors = usize::from(wanted).min(steps / 2);
        let mut zones = vec![UNKNOWN; graph.cells()];
        let mut keys = vec![0; doors + 1];
        for (step, &cell) in route.iter().enumerate() {
            let zone = step.saturating_sub(1) * (doors + 1) / steps;
            let zone = if step == steps { doors } else { zone };
            zones[cell] = zone as Zone;
            keys[zone] = cell;
        }
        graph.flood(passages, route, |from, to, _| {
            let is_new = zones[to] == UNKNOWN;
            if is_new {
                zones[to] = zones[from];
                keys[usize::from(zones[to])] = to;
            }
            is_new
        });
        keys.truncate(doors);
        // No one stands on a crossing, or outside a figure.
        for zone in zones.iter_mut().filter(|zone| **zone == UNKNOWN) {
            *zone = 0;
        }
        Self { zones, keys }
    }
}
