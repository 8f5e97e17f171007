//! Risks that no later clue can remove.
//!
//! One mine in two adjacent cells, or two on a diagonal of a square, can be swapped unseen if every cell that would
//! notice is a mine. Whoever meets that must toss a coin sooner or later, so a guess there is cheaper than it looks.

use super::budget::Budget;
use super::notes::{Mark, Notes};
use super::tally::Tally;
use crate::mines::rules::Cell;

/// With more, the chance that all are mines is too small to matter.
const MOST_UNKNOWN_WITNESSES: usize = 2;

type Offsets = &'static [(isize, isize)];

struct Pattern {
    mines: Offsets,
    safe: Offsets,
    /// The cells whose number changes when `mines` and `safe` swap.
    witnesses: Offsets,
}

const PATTERNS: [Pattern; 3] = [
    Pattern { mines: &[(0, 0)], safe: &[(1, 0)], witnesses: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)] },
    Pattern { mines: &[(0, 0)], safe: &[(0, 1)], witnesses: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)] },
    Pattern { mines: &[(0, 0), (1, 1)], safe: &[(1, 0), (0, 1)], witnesses: &[(-1, -1), (2, -1), (-1, 2), (2, 2)] },
];

/// For each cell, the chance of losing a coin toss that opening this cell would settle now.
pub fn unavoidable_risks(notes: &Notes, tally: &Tally, budget: &mut Budget) -> Vec<f64> {
    let mut risks = vec![0.0; notes.size.cells()];
    for corner in notes.marked(Mark::Unknown) {
        let (x, y) = notes.size.xy(corner);
        let at = |&(right, down): &(isize, isize)| {
            notes.size.cell(x.checked_add_signed(right)?, y.checked_add_signed(down)?)
        };
        for pattern in &PATTERNS {
            let members = || pattern.mines.iter().chain(pattern.safe).map(at);
            let witnesses = || pattern.witnesses.iter().filter_map(at);
            if members().any(|cell| cell.is_none_or(|cell| notes.mark(cell) != Mark::Unknown))
                || witnesses().any(|cell| notes.mark(cell) == Mark::Clue)
                || witnesses().filter(|&cell| notes.mark(cell) == Mark::Unknown).count() > MOST_UNKNOWN_WITNESSES
                || members().flatten().all(|cell| notes.marked_around(cell, Mark::Clue).next().is_none())
            {
                continue;
            }
            let mines = witnesses().chain(pattern.mines.iter().filter_map(at)).map(|cell| (cell, Mark::Mine));
            let safe = pattern.safe.iter().filter_map(at).map(|cell| (cell, Mark::Safe));
            let risk = chance_of(notes, tally, mines.chain(safe), budget).unwrap_or(0.0);
            for cell in members().flatten() {
                risks[cell] = risk.max(risks[cell]);
            }
        }
    }
    risks
}

fn chance_of(
    notes: &Notes,
    tally: &Tally,
    marks: impl Iterator<Item = (Cell, Mark)>,
    budget: &mut Budget,
) -> Option<f64> {
    budget.spend(notes.size.cells()).ok()?;
    let mut supposed = notes.clone();
    for (cell, mark) in marks {
        supposed.suppose(cell, mark).ok()?;
    }
    Some(Tally::new(&supposed, budget).ok()?.layouts.over(tally.layouts))
}
