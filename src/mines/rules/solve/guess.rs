//! The best guess: the cell most likely to survive both this click and the next.

use super::budget::Budget;
use super::coin_flips::unavoidable_risks;
use super::endgame;
use super::notes::{Mark, Notes};
use super::tally::Tally;
use crate::mines::rules::{Cell, Chance, Unsolved};

/// When these run out, as on a huge board, the best cell so far is taken.
const STEPS: u64 = 100_000_000;
const INTERIOR_TRIED: usize = 5;

// These three were chosen on Expert games with other seeds than the benchmark's. The win rate is flat around them.
const PROGRESS_BONUS: f64 = 0.12;
const SECOND_CHOICE_SHARE: f64 = 0.2;
const TOSS_CREDIT: f64 = 0.9;

struct Candidate {
    cell: Cell,
    /// The chance that it is not a mine.
    safety: f64,
    /// Above 1 where some of the risk would have to be run anyway.
    credit: f64,
}

/// `notes` must have every certain mine marked, and no safe cell. `None` if no cell is unknown.
pub fn best_guess(notes: &Notes, tally: &Tally) -> Option<Cell> {
    if notes.unknown_count == 0 {
        return None;
    }
    if let Some(cell) = endgame::best_guess(notes, tally) {
        return Some(cell);
    }
    let risks = unavoidable_risks(notes, tally, &mut Budget(STEPS / 2));
    // A toss that is certain to come costs nothing now, and what it shows may save another guess.
    if let Some(cell) = risks.iter().position(|&risk| risk > 0.5 - 1e-9) {
        return Some(cell);
    }
    let candidates = candidates(notes, tally, &risks);
    let budget = &mut Budget(STEPS);
    let mut best = (0.0, candidates.first()?.cell);
    for candidate in &candidates {
        match prospect(notes, tally, candidate, best.0 / candidate.credit, budget) {
            Ok(prospect) if prospect * candidate.credit > best.0 => {
                best = (prospect * candidate.credit, candidate.cell)
            }
            Ok(_) => {}
            Err(_) => break,
        }
    }
    Some(best.1)
}

/// The frontier and the likeliest interior cells to open an area, from the safest.
fn candidates(notes: &Notes, tally: &Tally, risks: &[f64]) -> Vec<Candidate> {
    let chances = tally.by_cell(notes);
    let safety = |cell: Cell| 1.0 - chances[cell].map_or(0.0, Chance::value);
    let (mut cells, interior): (Vec<Cell>, Vec<Cell>) =
        notes.marked(Mark::Unknown).partition(|&cell| notes.marked_around(cell, Mark::Clue).next().is_some());
    let clear_around = |cell| (notes.unknown_around(cell).map(safety).product::<f64>(), cell);
    let mut interior: Vec<(f64, Cell)> = interior.into_iter().map(clear_around).collect();
    interior.sort_by(|one, other| other.0.total_cmp(&one.0));
    interior.dedup_by(|one, other| (one.0 - other.0).abs() < 1e-12);
    cells.extend(interior.iter().take(INTERIOR_TRIED).map(|&(_, cell)| cell));

    let candidate = |cell| Candidate { cell, safety: safety(cell), credit: 1.0 / (1.0 - TOSS_CREDIT * risks[cell]) };
    let mut candidates: Vec<Candidate> = cells.into_iter().map(candidate).collect();
    candidates.sort_by(|one, other| (other.safety * other.credit).total_cmp(&(one.safety * one.credit)));
    candidates
}

/// The worth of the position after opening a cell, averaged over what it may show; a mine is worth nothing.
/// It gives 0 as soon as it cannot beat `rival`.
fn prospect(
    notes: &Notes,
    tally: &Tally,
    candidate: &Candidate,
    rival: f64,
    budget: &mut Budget,
) -> Result<f64, Unsolved> {
    let (mut sum, mut unseen, mut outcomes) = (0.0, candidate.safety, 0);
    for need in 0..=notes.room(candidate.cell) {
        if sum + unseen * (1.0 + PROGRESS_BONUS) <= rival {
            return Ok(0.0);
        }
        let mut after = notes.clone();
        match after.suppose_clue(candidate.cell, need).and_then(|()| Tally::new(&after, budget)) {
            Ok(next) => {
                let likelihood = next.layouts.over(tally.layouts);
                sum += likelihood * worth(&after, &next);
                unseen -= likelihood;
                outcomes += 1;
            }
            Err(Unsolved::Impossible) => {}
            Err(error) => return Err(error),
        }
    }
    // A cell that can show only one number tells nothing, and is better left until it is proved safe.
    Ok(if outcomes > 1 { sum } else { sum / 100.0 })
}

/// Roughly, the chance of surviving the next click, with a bonus for clicks that are free.
fn worth(notes: &Notes, tally: &Tally) -> f64 {
    let groups = tally.frontier.groups.iter().map(|group| group.cells.len()).zip(tally.chances.iter().copied());
    let mut free = notes.safe_count;
    let (mut lowest, mut second) = (1.0f64, 1.0f64);
    for (cells, chance) in groups.chain([tally.interior]) {
        free += if chance == Chance::Safe { cells } else { 0 };
        for _ in 0..cells.min(2) {
            second = second.min(lowest.max(chance.value()));
            lowest = lowest.min(chance.value());
        }
    }
    match free {
        // Only mines are left, so the game is won.
        0 if lowest == 1.0 => 1.0 + PROGRESS_BONUS,
        0 => 1.0 - lowest - SECOND_CHOICE_SHARE * (second - lowest),
        _ => 1.0 + PROGRESS_BONUS * (1.0 - 0.5 / free as f64),
    }
}
