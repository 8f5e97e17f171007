//! A finished maze, solved from every cell so that a hint is one look-up.

use serde::{Deserialize, Serialize};

use super::graph::{Graph, Passages};
use super::grid::{Cell, Grid, Side, Sides, has};
use super::locks::{Locks, Zone};

/// A signpost holds these instead of a side when no way leads to the target, and when the cell is the target.
const NOWHERE: u8 = 7;
const HERE: u8 = 6;
/// The bit at which each part of a signpost starts.
const TO_GOAL: u8 = 0;
const TO_KEY: u8 = 3;
const ZONE: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoute;

/// Where a walker is, and with how many keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub cell: Cell,
    pub keys: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    Wall,
    /// Doors and their keys are numbered from 1.
    Door(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub grid: Grid,
    pub start: Cell,
    /// Reaching any of them ends the game. Never empty.
    pub goals: Vec<Cell>,
    /// The cell of each key, in the order in which they are needed.
    pub keys: Vec<Cell>,
    /// The fewest steps from the start, the keys included.
    pub shortest: u32,
    #[serde(with = "serde_bytes")]
    passages: Passages,
    /// For each cell: the side that leads to the goal, the side that leads to its zone's key, and its zone.
    #[serde(with = "serde_bytes")]
    signposts: Vec<u8>,
}

impl Puzzle {
    pub fn new(
        grid: Grid,
        graph: &Graph,
        passages: Passages,
        start: Cell,
        goals: Vec<Cell>,
        locks: Locks,
    ) -> Result<Self, NoRoute> {
        let Locks { zones: mut signposts, keys } = locks;
        for signpost in &mut signposts {
            *signpost = *signpost << ZONE | NOWHERE << TO_KEY | NOWHERE << TO_GOAL;
        }
        point_to(&goals, TO_GOAL, graph, &passages, &mut signposts);
        point_to(&keys, TO_KEY, graph, &passages, &mut signposts);
        let mut puzzle = Self { grid, start, goals, keys, shortest: 0, passages, signposts };
        puzzle.shortest = puzzle.route(puzzle.beginning()).count() as u32;
        if puzzle.shortest == 0 { Err(NoRoute) } else { Ok(puzzle) }
    }

    pub fn beginning(&self) -> Place {
        Place { cell: self.start, keys: 0 }
    }

    pub fn passages(&self) -> &[Sides] {
        &self.passages
    }

    pub fn open_sides(&self, cell: Cell) -> Sides {
        self.passages[cell]
    }

    pub fn is_goal(&self, cell: Cell) -> bool {
        self.signposts[cell] >> TO_GOAL & 7 == HERE
    }

    fn zone(&self, cell: Cell) -> Zone {
        self.signposts[cell] >> ZONE
    }

    /// The number of the key that lies in this cell at the start.
    pub fn key_in(&self, cell: Cell) -> Option<u8> {
        (self.signposts[cell] >> TO_KEY & 7 == HERE).then(|| self.zone(cell) + 1)
    }

    /// The number of the door just before this cell, on the side that faces the start, and that side.
    pub fn door_into(&self, cell: Cell) -> Option<(u8, Side)> {
        let zone = self.zone(cell);
        let leads_back = |&side: &Side| self.grid.across(cell, side).is_some_and(|(next, _)| self.zone(next) < zone);
        let sides = if zone == 0 { 0 } else { self.passages[cell] };
        super::grid::each(sides).find(leads_back).map(|side| (zone, side))
    }

    /// Where a step leads, and the side by which it arrives.
    pub fn step(&self, from: Place, side: Side) -> Result<(Place, Side), Blocked> {
        let beyond = self.grid.across(from.cell, side).filter(|_| has(self.passages[from.cell], side));
        let (cell, back) = beyond.ok_or(Blocked::Wall)?;
        if self.zone(cell) > from.keys {
            return Err(Blocked::Door(self.zone(cell)));
        }
        Ok((Place { cell, keys: from.keys.max(self.key_in(cell).unwrap_or(0)) }, back))
    }

    /// The first step of a shortest way to the end.
    pub fn hint(&self, from: Place) -> Option<Side> {
        let needs_key = self.zone(from.cell) == from.keys && usize::from(from.keys) < self.keys.len();
        let side = self.signposts[from.cell] >> if needs_key { TO_KEY } else { TO_GOAL } & 7;
        (side < HERE).then_some(side)
    }

    /// A shortest way to the end: each cell, with the side by which it is left.
    pub fn route(&self, mut place: Place) -> impl Iterator<Item = (Cell, Side)> {
        std::iter::from_fn(move || {
            let (cell, side) = (place.cell, self.hint(place)?);
            place = self.step(place, side).ok()?.0;
            Some((cell, side))
        })
    }

    /// For each cell, the sides by which the shortest route from the start leaves it.
    pub fn solution(&self) -> Vec<Sides> {
        let mut exits = vec![0; self.passages.len()];
        for (cell, side) in self.route(self.beginning()) {
            exits[cell] |= 1 << side;
        }
        exits
    }
}

/// Fills in one part of the signposts. The way to a key stays within its zone.
fn point_to(targets: &[Cell], part: u8, graph: &Graph, passages: &[Sides], signposts: &mut [u8]) {
    for &target in targets {
        signposts[target] = signposts[target] & !(7 << part) | HERE << part;
    }
    graph.flood(passages, targets, |from, to, back| {
        let allowed = part == TO_GOAL || signposts[from] >> ZONE == signposts[to] >> ZONE;
        let is_new = allowed && signposts[to] >> part & 7 == NOWHERE;
        if is_new {
            signposts[to] ^= (NOWHERE ^ back) << part;
        }
        is_new
    });
}
