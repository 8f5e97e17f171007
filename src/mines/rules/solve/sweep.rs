//! Counts the ways to fill the frontier, one group after another.
//!
//! Partial fillings that leave the same remainders on the unfinished clues have the same completions, so they merge
//! into one node, which holds their number for each count of mines used.

use std::ops::Range;

use super::budget::Budget;
use super::frontier::{Frontier, Group, MOST_OPEN};
use super::notes::Notes;
use super::weight::Weight;
use crate::mines::rules::{Cell, Chance, Unsolved};

/// Of edges, and of weights. This keeps the worker's memory to about 50 MB.
const MOST_STORED: usize = 1 << 20;

const BINOMIALS: [[u8; 9]; 9] = {
    let mut table = [[1, 0, 0, 0, 0, 0, 0, 0, 0]; 9];
    let mut index = 9;
    while index < 81 {
        let (cells, chosen) = (index / 9, index % 9);
        if chosen > 0 {
            table[cells][chosen] = table[cells - 1][chosen - 1] + table[cells - 1][chosen];
        }
        index += 1;
    }
    table
};

/// Its weights, for `fewest` mines and upwards, are `len` entries of `Sweep::ways` from `at`.
#[derive(Clone, Copy)]
struct Node {
    fewest: u32,
    len: u32,
    at: u32,
}

impl Node {
    fn span(self) -> Range<usize> {
        self.at as usize..(self.at + self.len) as usize
    }

    /// Where the weights of `from` land in this node after `mines` more.
    fn landing(self, from: Self, mines: u8) -> Range<usize> {
        Self { at: self.at + from.fewest + u32::from(mines) - self.fewest, ..from }.span()
    }
}

#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    mines: u8,
}

/// A clue during the sweep.
#[derive(Clone, Copy)]
struct Progress {
    /// The mines that it lacks before any group is filled.
    need: u8,
    /// Its unknown neighbours that the sweep has yet to reach.
    room: u8,
    /// Where its remainder sits in a node's key, once it is begun.
    shift: Option<u8>,
}

pub struct Sweep {
    nodes: Vec<Node>,
    ways: Vec<Weight>,
    edges: Vec<Edge>,
    /// Each group's run of `edges`.
    layers: Vec<Range<usize>>,
    /// Each part's last node.
    ends: Vec<Node>,
}

impl Sweep {
    /// The forward pass. It fails as `Impossible` if the clues conflict, whatever the mine total.
    pub fn new(notes: &Notes, clues: &[Cell], frontier: &Frontier, budget: &mut Budget) -> Result<Self, Unsolved> {
        if !clues.iter().all(|&clue| notes.is_possible(clue)) {
            return Err(Unsolved::Impossible);
        }
        let unbegun = |&clue| Progress { need: notes.need(clue) as u8, room: notes.room(clue) as u8, shift: None };
        let mut progress: Vec<Progress> = clues.iter().map(unbegun).collect();
        let groups = frontier.groups.len();
        let mut sweep = Self {
            nodes: Vec::with_capacity(4 * groups),
            ways: Vec::with_capacity(8 * groups),
            edges: Vec::with_capacity(8 * groups),
            layers: Vec::with_capacity(groups),
            ends: Vec::with_capacity(frontier.parts.len()),
        };
        let (mut keys, mut moves) = (Vec::new(), Vec::new());
        for part in &frontier.parts {
            sweep.nodes.push(Node { fewest: 0, len: 1, at: sweep.ways.len() as u32 });
            sweep.ways.push(Weight::ONE);
            keys.clear();
            keys.push(0);
            let mut slots = 0;
            for group in &frontier.groups[part.clone()] {
                let first = (sweep.nodes.len() - keys.len()) as u32;
                list_moves(group, &mut progress, &mut slots, &keys, first, &mut moves)?;
                sweep.add_layer(group.cells.len(), &mut moves, &mut keys, budget)?;
            }
            sweep.ends.extend(sweep.nodes.last());
        }
        Ok(sweep)
    }

    fn add_layer(
        &mut self,
        cells: usize,
        moves: &mut [Move],
        keys: &mut Vec<u128>,
        budget: &mut Budget,
    ) -> Result<(), Unsolved> {
        let first_edge = self.edges.len();
        moves.sort_unstable_by_key(|step| step.key);
        keys.clear();
        for merging in moves.chunk_by(|one, other| one.key == other.key) {
            let (mut fewest, mut beyond) = (u32::MAX, 0);
            for step in merging {
                let from = self.nodes[step.from as usize];
                fewest = fewest.min(from.fewest + u32::from(step.mines));
                beyond = beyond.max(from.fewest + u32::from(step.mines) + from.len);
            }
            let node = Node { fewest, len: beyond - fewest, at: self.ways.len() as u32 };
            if node.span().end.max(self.edges.len() + merging.len()) > MOST_STORED {
                return Err(Unsolved::TooHard);
            }
            budget.spend(merging.len() * (8 + node.len as usize))?;
            self.ways.resize(node.span().end, Weight::ZERO);
            for &Move { from, mines, .. } in merging {
                let source = self.nodes[from as usize];
                let choices = f64::from(BINOMIALS[cells][usize::from(mines)]);
                for (before, after) in source.span().zip(node.landing(source, mines)) {
                    let ways = self.ways[before] * choices;
                    self.ways[after] += ways;
                }
                self.edges.push(Edge { from, to: self.nodes.len() as u32, mines });
            }
            self.nodes.push(node);
            keys.push(merging[0].key);
        }
        self.layers.push(first_edge..self.edges.len());
        Ok(())
    }

    /// The fewest mines that the frontier can hold.
    pub fn fewest(&self) -> usize {
        self.ends.iter().map(|end| end.fewest as usize).sum()
    }

    /// For each part, the ways to fill it with its fewest mines, with one more, and so on.
    pub fn parts(&self) -> impl Iterator<Item = &[Weight]> {
        self.ends.iter().map(|end| &self.ways[end.span()])
    }

    /// The backward pass: each group's chance. `outside` follows `parts`, flattened, and gives the ways to fill the
    /// rest of the board.
    pub fn chances(&self, frontier: &Frontier, outside: &[Weight]) -> Vec<Chance> {
        let mut onward = vec![Weight::ZERO; self.ways.len()];
        for (index, &ways) in self.ends.iter().flat_map(|end| end.span()).zip(outside) {
            onward[index] = ways;
        }
        let mut chances = vec![Chance::Safe; self.layers.len()];
        for (index, layer) in self.layers.iter().enumerate().rev() {
            let cells = frontier.groups[index].cells.len();
            let (mut mined, mut safe) = (Weight::ZERO, Weight::ZERO);
            for &Edge { from, to, mines } in &self.edges[layer.clone()] {
                let (source, target) = (self.nodes[from as usize], self.nodes[to as usize]);
                let choices = f64::from(BINOMIALS[cells][usize::from(mines)]);
                let mut through = Weight::ZERO;
                for (before, after) in source.span().zip(target.landing(source, mines)) {
                    let ways = onward[after] * choices;
                    onward[before] += ways;
                    through += self.ways[before] * ways;
                }
                mined += through * f64::from(mines);
                safe += through * (cells - usize::from(mines)) as f64;
            }
            chances[index] = chance(mined, safe);
        }
        chances
    }
}

pub fn chance(mined: Weight, mut safe: Weight) -> Chance {
    if mined.is_zero() {
        Chance::Safe
    } else if safe.is_zero() {
        Chance::Mine
    } else {
        safe += mined;
        Chance::Uncertain(mined.over(safe))
    }
}

/// Putting `mines` in a group leads from a node to the remainders in `key`.
struct Move {
    key: u128,
    from: u32,
    mines: u8,
}

/// Every way to fill `group` from the nodes numbered from `first`, whose remainders are `keys`.
fn list_moves(
    group: &Group,
    progress: &mut [Progress],
    slots: &mut u32,
    keys: &[u128],
    first: u32,
    moves: &mut Vec<Move>,
) -> Result<(), Unsolved> {
    let cells = group.cells.len() as u8;
    let (mut begun, mut one_mine, mut freed) = (0u128, 0u128, 0);
    let mut limits = [(0, 0); 8];
    for (limit, clue) in limits.iter_mut().zip(group.clues.indices()) {
        let clue = &mut progress[clue];
        let shift = match clue.shift {
            Some(shift) => shift,
            None if slots.trailing_ones() as usize == MOST_OPEN => return Err(Unsolved::TooHard),
            None => {
                let shift = 4 * slots.trailing_ones() as u8;
                *slots |= *slots + 1;
                begun |= u128::from(clue.need) << shift;
                *clue.shift.insert(shift)
            }
        };
        clue.room -= cells;
        freed |= u32::from(clue.room == 0) << (shift / 4);
        one_mine |= 1 << shift;
        *limit = (shift, clue.room);
    }
    *slots &= !freed;
    moves.clear();
    for (from, key) in (first..).zip(keys) {
        let key = key | begun;
        let (mut least, mut most) = (0, cells);
        for &(shift, room) in &limits[..group.clues.len()] {
            let need = (key >> shift) as u8 & 15;
            least = least.max(need.saturating_sub(room));
            most = most.min(need);
        }
        moves.extend((least..most + 1).map(|mines| Move { key: key - one_mine * u128::from(mines), from, mines }));
        if moves.len() > MOST_STORED / 4 {
            return Err(Unsolved::TooHard);
        }
    }
    if moves.is_empty() { Err(Unsolved::Impossible) } else { Ok(()) }
}
