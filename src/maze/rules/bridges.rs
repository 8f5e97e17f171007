//! Joining a figure's islands.

use super::graph::Graph;
use super::grid::{Grid, Side, each};
use super::sets::Sets;
use super::tile::Tile;
use crate::base::random::Random;

/// Every island spreads over the cells outside at the same pace. Where two that are still apart meet, the way back to
/// each becomes a bridge, so the bridges are about as short as they can be.
pub fn join_islands(grid: &mut Grid, random: &mut Random) {
    let frame = Graph::new(&grid.frame());
    let (mut sets, mut islands, mut coast) = (Sets::new(frame.cells()), 0, Vec::new());
    for cell in (0..frame.cells()).filter(|&cell| grid.tile(cell) != Tile::Outside) {
        let mut is_coast = false;
        islands += 1;
        for side in each(frame.inner(cell)) {
            let next = frame.across(cell, side).0;
            let is_land = grid.tile(next) != Tile::Outside;
            is_coast |= !is_land;
            islands -= usize::from(is_land && next < cell && sets.join(next, cell));
        }
        coast.extend(is_coast.then_some(cell));
    }
    if islands < 2 {
        return;
    }
    // In reading order, every bridge of a word would be along its top.
    random.shuffle(&mut coast);
    // For each cell outside that has been reached, the side that leads back to its island.
    let mut ways_back: Vec<Option<Side>> = vec![None; frame.cells()];
    frame.flood(frame.all_open(), &coast, |from, to, back| {
        if islands == 1 || !sets.join(from, to) {
            return false;
        }
        if grid.tile(to) == Tile::Outside && ways_back[to].is_none() {
            ways_back[to] = Some(back);
            return true;
        }
        islands -= 1;
        for mut cell in [from, to] {
            while let Some(side) = ways_back[cell] {
                grid.lay(cell, Tile::Bridge);
                cell = frame.across(cell, side).0;
            }
        }
        false
    });
}
