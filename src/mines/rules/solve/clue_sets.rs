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

/// The simplest proof for any of `cells`, which are all provably safe, or all provably mines.
pub fn prove(groundwork: &Groundwork, cells: &[Cell], truth: Chance) -> Option<Proof> {
    let notes = &groundwork.notes;
    let budget = &mut Budget(STEPS);
    let (mut tried, interior): (Vec<Cell>, Vec<Cell>) =
        cells.iter().partition(|&&cell| notes.marked_around(cell, Mark::Clue).next().is_some());
    tried.truncate(MOST_TRIED);
    let mut steps: Vec<Step> = tried.iter().filter_map(|&cell| by_clues(groundwork, cell, truth, budget)).collect();
    if let Some(fewest) = steps.iter().map(|step| step.reason.clues().len()).min() {
        steps.retain(|step| step.reason.clues().len() == fewest);
    } else {
        let tried = interior.iter().take(1).chain(tried.iter().take(3));
        steps.extend(tried.map(|&cell| by_total(groundwork, cell, truth, budget)));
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

fn by_clues(groundwork: &Groundwork, cell: Cell, truth: Chance, budget: &mut Budget) -> Option<Step> {
    let notes = &groundwork.notes;
    let denied = denying(notes, cell, truth);
    let mut conflict = |clues: &[Cell]| sweep(&denied, clues, budget).err();
    let mut clues: Vec<Cell> = notes.marked_around(cell, Mark::Clue).collect();
    loop {
        match conflict(&clues) {
            Some(Unsolved::Impossible) => break,
            None if widen(notes, &mut clues) => {}
            _ => return None,
        }
    }
    cut_down(&mut clues, conflict);
    let (mines, safe) = mines_and_safe(vec![cell], truth);
    Some(groundwork.step(Reason::Clues { clues }, mines, safe))
}

fn by_total(groundwork: &Groundwork, cell: Cell, truth: Chance, budget: &mut Budget) -> Step {
    let notes = &groundwork.notes;
    let denied = denying(notes, cell, truth);
    let mut clues = notes.live_clues();
    cut_down(&mut clues, |clues| Tally::of_clues(&denied, clues, budget).err());
    let settled = match Tally::of_clues(notes, &clues, budget) {
        Ok(tally) => {
            let chances = tally.by_cell(notes);
            notes.marked(Mark::Unknown).filter(|&cell| chances[cell] == Some(truth)).collect()
        }
        Err(_) => vec![cell],
    };
    let reason = Reason::Total { clues, left: notes.mines_left as usize };
    let (mines, safe) = mines_and_safe(settled, truth);
    Step { reason, known: notes.marked(Mark::Mine).collect(), mines, safe }
}

fn mines_and_safe(cells: Vec<Cell>, truth: Chance) -> (Vec<Cell>, Vec<Cell>) {
    if truth == Chance::Mine { (cells, Vec::new()) } else { (Vec::new(), cells) }
}

/// The notes with the cell marked as what it is not.
fn denying(notes: &Notes, cell: Cell, truth: Chance) -> Notes {
    let mut denied = notes.clone();
    denied.set(cell, if truth == Chance::Mine { Mark::Safe } else { Mark::Mine });
    denied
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
