//! The algorithms that need only to know each cell's neighbours. A cell with no passage has not been visited.

use super::carver::{Carver, pick};
use super::sets::Sets;
use crate::maze::rules::grid::{Cell, Side, each, has};

pub fn backtracker(Carver { graph, passages, random }: &mut Carver) {
    let mut forks = vec![random.index(graph.cells())];
    while let Some(mut cell) = forks.pop() {
        loop {
            let ways = graph.untouched(passages, cell);
            if ways == 0 {
                break;
            }
            if !ways.is_power_of_two() {
                forks.push(cell);
            }
            cell = graph.open(passages, cell, pick(ways, random));
        }
    }
}

pub fn hunt_and_kill(Carver { graph, passages, random }: &mut Carver) {
    let (mut cell, mut first_unvisited) = (0, 0);
    loop {
        while let ways @ 1.. = graph.untouched(passages, cell) {
            cell = graph.open(passages, cell, pick(ways, random));
        }
        // Each hunt resumes where the visited cells end, so all the hunts together scan the grid once.
        while passages.get(first_unvisited).is_some_and(|&open| open != 0) {
            first_unvisited += 1;
        }
        let next_start = (first_unvisited..graph.cells()).filter(|&cell| passages[cell] == 0).find_map(|cell| {
            let visited = graph.inner(cell) & !graph.untouched(passages, cell);
            (visited != 0).then_some((cell, visited))
        });
        let Some((found, visited)) = next_start else { return };
        graph.open(passages, found, pick(visited, random));
        cell = found;
    }
}

/// Takes the walls in order of a random weight. Walls of one weight stay in grid order, which keeps the look-ups near
/// each other in memory; with this many weights, neighbours seldom tie.
pub fn kruskal(Carver { graph, passages, random }: &mut Carver) {
    const WEIGHTS: usize = 128;
    let mut by_weight = vec![Vec::new(); WEIGHTS];
    for cell in 0..graph.cells() {
        let mut bits = random.next_u32();
        for side in each(graph.inner(cell)) {
            // A cell has at most four neighbours before it, so one draw weighs all those walls.
            if graph.across(cell, side).0 < cell {
                by_weight[bits as usize % WEIGHTS].push((cell as u32) << 3 | u32::from(side));
                bits /= WEIGHTS as u32;
            }
        }
    }
    let mut sets = Sets::new(graph.cells());
    for wall in by_weight.into_iter().flatten() {
        let (cell, side) = ((wall >> 3) as Cell, (wall & 7) as Side);
        if sets.join(cell, graph.across(cell, side).0) {
            graph.open(passages, cell, side);
        }
    }
}

pub fn prim(Carver { graph, passages, random }: &mut Carver) {
    // For each cell outside the maze, its sides that touch the maze. It joins the frontier with the first of them.
    let mut touching = vec![0; graph.cells()];
    let mut frontier = Vec::new();
    let mut cell = random.index(graph.cells());
    loop {
        for side in each(graph.inner(cell) & !touching[cell]) {
            let (next, back) = graph.across(cell, side);
            if touching[next] == 0 {
                frontier.push(next);
            }
            touching[next] |= 1 << back;
        }
        if frontier.is_empty() {
            return;
        }
        cell = frontier.swap_remove(random.index(frontier.len()));
        graph.open(passages, cell, pick(touching[cell], random));
    }
}

/// Any root gives every tree the same chance; a central one is found soonest.
pub fn wilson(Carver { graph, passages, random }: &mut Carver, root: Cell) {
    const IN_TREE: Side = Side::MAX;
    // The side by which the walk last left each cell. Overwriting it erases the walk's loops.
    let mut exits = vec![0; graph.cells()];
    exits[root] = IN_TREE;
    let side_bits = graph.side_bits();
    let (mut bits, mut bits_left) = (0, 0);
    for first in 0..graph.cells() {
        let mut cell = first;
        while exits[cell] != IN_TREE {
            if bits_left < side_bits {
                (bits, bits_left) = (random.next_u32(), u32::BITS);
            }
            let side = (bits & ((1 << side_bits) - 1)) as Side;
            (bits, bits_left) = (bits >> side_bits, bits_left - side_bits);
            if has(graph.inner(cell), side) {
                exits[cell] = side;
                cell = graph.across(cell, side).0;
            }
        }
        cell = first;
        while exits[cell] != IN_TREE {
            let side = std::mem::replace(&mut exits[cell], IN_TREE);
            cell = graph.open(passages, cell, side);
        }
    }
}
