//! A layout that shows why a cell is not certain.

use super::budget::Budget;
use super::notes::{Mark, Notes};
use super::tally::Tally;
use crate::base::random::Random;
use crate::mines::rules::{Cell, Position};

/// It counts once for each cell, so it is for small boards.
const STEPS: u64 = 10_000_000;

/// The mines of some layout that fits the position, and has a mine in `cell` or has none there.
pub fn example(position: &Position, cell: Cell, is_mine: bool) -> Option<Vec<Cell>> {
    let budget = &mut Budget(STEPS);
    let mut with = |notes: &Notes, cell, mark| {
        let mut next = notes.clone();
        next.suppose(cell, mark).and_then(|()| Tally::new(&next, budget)).ok().map(|_| next)
    };
    let mut notes = with(&Notes::new(position), cell, if is_mine { Mark::Mine } else { Mark::Safe })?;
    // In reading order, the spare mines would all gather in the last rows.
    let mut others: Vec<Cell> = notes.marked(Mark::Unknown).collect();
    Random::new(0).shuffle(&mut others);
    for other in others {
        notes = with(&notes, other, Mark::Safe).or_else(|| with(&notes, other, Mark::Mine))?;
    }
    Some(notes.marked(Mark::Mine).collect())
}
