//! The algorithms that need only to know each cell's neighbours. A cell with no passage has not been visited.

use super::carver::{Carver, Stroke, Watch, pick};
use super::unvisited::Unvisited;
use crate::maze::rules::grid::{Cell, Side, each, has};
use crate::maze::rules::sets::Sets;

pub fn backtracker(Carver { graph, passages, random, watch }: &mut Carver<impl Watch>) {
    let mut unvisited = Unvisited::new(graph);
    let (mut forks, mut depth) = (vec![0; graph.cells()], 0);
    let mut cell = graph.random_cell(random);
    loop {
        unvisited.visit(graph, cell);
        let mut ways = unvisited.beside(cell);
        while ways == 0 {
            if depth == 0 {
                return;
            }
            depth -= 1;
            cell = forks[depth];
            ways = unvisited.beside(cell);
        }
        // Only a fork stays. Writing over the others is quicker than a branch that cannot be predicted.
        forks[depth] = cell;
        depth += usize::from(ways & (ways - 1) != 0);
        cell = watch.open(graph, passages, cell, pick(ways, random));
    }
}

/// `order` has every cell, each after one of its neighbours, or nearly so.
pub fn hunt_and_kill(
    Carver { graph, passages, random, watch }: &mut Carver<impl Watch>,
    order: impl Iterator<Item = Cell> + Clone,
) {
    let mut rest = order.peekable();
    let Some(mut cell) = rest.peek().copied() else { return };
    loop {
        while let ways @ 1.. = graph.untouched(passages, cell) {
            cell = watch.open(graph, passages, cell, pick(ways, random));
        }
        // Each hunt resumes where the visited cells end, so all the hunts together scan the grid once.
        while rest.next_if(|&cell| passages[cell] != 0).is_some() {}
        let next_start = rest.clone().filter(|&cell| passages[cell] == 0).find_map(|cell| {
            let visited = graph.inner(cell) & !graph.untouched(passages, cell);
            (visited != 0).then_some((cell, visited))
        });
        let Some((found, visited)) = next_start else { return };
        watch.open(graph, passages, found, pick(visited, random));
        cell = found;
    }
}

/// Takes the walls in order of a random weight. Walls of one weight stay in grid order, which keeps the look-ups near
/// each other in memory; with this many weights, neighbours seldom tie.
pub fn kruskal(Carver { graph, passages, random, watch }: &mut Carver<impl Watch>) {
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
            watch.open(graph, passages, cell, side);
        }
    }
}

pub fn prim(Carver { graph, passages, random, watch }: &mut Carver<impl Watch>) {
    // For each cell outside the maze, its sides that touch the maze. It joins the frontier with the first of them.
    let mut touching = vec![0; graph.cells()];
    let mut frontier = Vec::new();
    let mut cell = graph.random_cell(random);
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
        watch.open(graph, passages, cell, pick(touching[cell], random));
    }
}

/// Any root gives every tree the same chance; a central one is found soonest.
pub fn wilson(Carver { graph, passages, random, watch }: &mut Carver<impl Watch>, root: Cell) {
    const IN_TREE: Side = Side::MAX;
    // The side by which the walk last left each cell. Overwriting it erases the walk's loops.
    let mut exits = vec![0; graph.cells()];
    exits[root] = IN_TREE;
    let side_bits = graph.side_bits();
    let (mut bits, mut bits_left) = (0, 0);
    for first in (0..graph.cells()).filter(|&cell| graph.inner(cell) != 0) {
        let mut cell = first;
        while exits[cell] != IN_TREE {
            if bits_left < side_bits {
                (bits, bits_left) = (random.next_u32(), u32::BITS);
            }
            let side = (bits & ((1 << side_bits) - 1)) as Side;
            (bits, bits_left) = (bits >> side_bits, bits_left - side_bits);
            if has(graph.inner(cell), side) {
                watch.note(Stroke::Wander(cell, side));
                exits[cell] = side;
                cell = graph.across(cell, side).0;
            }
        }
        cell = first;
        while exits[cell] != IN_TREE {
            let side = std::mem::replace(&mut exits[cell], IN_TREE);
            cell = watch.open(graph, passages, cell, side);
        }
    }
}
