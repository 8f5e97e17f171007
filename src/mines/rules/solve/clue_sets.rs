//! Proofs that take several clues together, or the mine total.

use super::budget::Budget;
use super::notes::{Mark, Notes};
use super::patterns::Groundwork;
use super::tally::{Tally, safe_by, sweep};
use crate::mines::rules::{Cell, Chance, Proof, Reason, Step, Unsolved};

/// The most safe cells whose proofs are compared.
const MOST_TRIED: usize = 24;
/// Cutting a proof down is a nicety, so it gets a small budget. When that runs out, the proof stays longer.
const STEPS: u64 = 30_000_000;

/// The simplest proof for any of `safe`, which are all provably safe.
pub fn prove(groundwork: &Groundwork, safe: &[Cell]) -> Option<Proof> {
    let notes = &groundwork.notes;
    let budget = &mut Budget(STEPS);
    let (mut tried, interior): (Vec<Cell>, Vec<Cell>) =
        safe.iter().partition(|&&cell| notes.marked_around(cell, Mark::Clue).next().is_some());
    tried.truncate(MOST_TRIED);
    let mut steps: Vec<Step> = tried.iter().filter_map(|&cell| by_clues(groundwork, cell, budget)).collect();
    if let Some(fewest) = steps.iter().map(|step| step.reason.clues().len()).min() {
        steps.retain(|step| step.reason.clues().len() == fewest);
    } else {
        let tried = interior.iter().take(1).chain(tried.iter().take(3));
        steps.extend(tried.map(|&cell| by_total(groundwork, cell, budget)));
    }
    groundwork.shortest(steps)
}

/// For a position too hard to count as a whole: a cell that the clues around some clue prove safe.
pub fn nearby_safe_cell(notes: &Notes) -> Option<Cell> {
    let budget = &mut Budget(10 * STEPS);
    for clue in notes.live_clues() {
        let mut clues = vec![clue];
        widen(notes, &mut clues);
        widen(notes, &mut clues);
        match safe_by(notes, &clues, budget) {
            Ok(Some(cell)) => return Some(cell),
            Err(_) if budget.0 == 0 => break,
            _ => {}
        }
    }
    None
}

fn by_clues(groundwork: &Groundwork, cell: Cell, budget: &mut Budget) -> Option<Step> {
    let notes = &groundwork.notes;
    let mined = with_mine(notes, cell);
    let mut conflict = |clues: &[Cell]| sweep(&mined, clues, budget).err();
    let mut clues: Vec<Cell> = notes.marked_around(cell, Mark::Clue).collect();
    loop {
        match conflict(&clues) {
            Some(Unsolved::Impossible) => break,
            None if widen(notes, &mut clues) => {}
            _ => return None,
        }
    }
    cut_down(&mut clues, conflict);
    Some(groundwork.step(Reason::Clues { clues }, Vec::new(), vec![cell]))
}

fn by_total(groundwork: &Groundwork, cell: Cell, budget: &mut Budget) -> Step {
    let notes = &groundwork.notes;
    let mined = with_mine(notes, cell);
    let mut clues = notes.live_clues();
    cut_down(&mut clues, |clues| Tally::of_clues(&mined, clues, budget).err());
    let safe = match Tally::of_clues(notes, &clues, budget) {
        Ok(tally) => {
            let chances = tally.by_cell(notes);
            notes.marked(Mark::Unknown).filter(|&cell| chances[cell] == Some(Chance::Safe)).collect()
        }
        Err(_) => vec![cell],
    };
    let reason = Reason::Total { clues, left: notes.mines_left as usize };
    // This counts on every located mine, and to prove each of them again would bury the point.
    Step { reason, known: Vec::new(), mines: Vec::new(), safe }
}

fn with_mine(notes: &Notes, cell: Cell) -> Notes {
    let mut mined = notes.clone();
    mined.set(cell, Mark::Mine);
    mined
}

/// Adds the clues that share a cell with these. Tells whether there were any.
fn widen(notes: &Notes, clues: &mut Vec<Cell>) -> bool {
    let mut before = clues.clone();
    before.sort_unstable();
    let mut added: Vec<Cell> = before.iter().flat_map(|&clue| notes.partners(clue)).collect();
    added.sort_unstable();
    added.dedup();
    clues.extend(added.into_iter().filter(|clue| before.binary_search(clue).is_err()));
    clues.len() > before.len()
}

/// Drops each clue that the conflict does not need, the last first, and puts the rest in reading order.
fn cut_down(clues: &mut Vec<Cell>, mut conflict: impl FnMut(&[Cell]) -> Option<Unsolved>) {
    for index in (0..clues.len()).rev() {
        let clue = clues.swap_remove(index);
        if conflict(clues) != Some(Unsolved::Impossible) {
            clues.push(clue);
        }
    }
    clues.sort_unstable();
}
