//! Odds, hints and verdicts. None of this has any part in generating boards, so it is free to improve.

mod budget;
mod clue_sets;
mod coin_flips;
mod endgame;
mod example;
mod frontier;
mod guess;
mod notes;
mod patterns;
mod sweep;
mod tally;
mod weight;

use super::{Cell, Chance, Hint, Odds, Position, Proof, Step, Unsolved, Verdict};
use budget::Budget;
pub use example::example;
use notes::{Mark, Notes};
use patterns::Groundwork;
use tally::Tally;

/// A second or two of counting.
const COUNTING_STEPS: u64 = 400_000_000;

pub fn odds(position: &Position) -> Result<Odds, Unsolved> {
    let mut notes = Notes::new(position);
    notes.settle(notes.marked(Mark::Clue).collect())?;
    Ok(Odds(Tally::new(&notes, &mut Budget(COUNTING_STEPS))?.by_cell(&notes)))
}

/// A proof from a few clues looks no further, so only `odds` is sure to notice an impossible position.
pub fn hint(position: &Position) -> Result<Hint, Unsolved> {
    let (mut notes, odds) = match examine(position)? {
        Finding::Safe(proof) => return Ok(Hint::Safe { cell: proof.conclusion.safe[0], proof }),
        Finding::Stuck(notes, odds) => (notes, odds),
    };
    for cell in position.hidden() {
        if odds.get(cell) == Some(Chance::Mine) && notes.mark(cell) == Mark::Unknown {
            notes.set(cell, Mark::Mine);
        }
    }
    let Some(cell) = guess::best_guess(&notes, &Tally::new(&notes, &mut Budget(COUNTING_STEPS))?) else {
        return Ok(Hint::Finished);
    };
    let chance = odds.get(cell).ok_or(Unsolved::Impossible)?;
    Ok(Hint::Guess { cell, chance, is_safest: safest(position, &odds, (cell, chance)).0 == cell })
}

/// Judges the opening of `mine`, a hidden cell of `position`.
pub fn verdict(position: &Position, mine: Cell) -> Result<Verdict, Unsolved> {
    match examine(position)? {
        Finding::Safe(proof) => {
            let chance = odds(position).ok().and_then(|odds| odds.get(mine));
            Ok(Verdict::Avoidable { chance, cell: proof.conclusion.safe[0], proof })
        }
        Finding::Stuck(_, odds) => {
            let chance = odds.get(mine).ok_or(Unsolved::Impossible)?;
            let (safest, lowest) = safest(position, &odds, (mine, chance));
            Ok(Verdict::Forced { chance, safest, lowest })
        }
    }
}

/// The simplest proof that a hidden cell is safe, or that it is a mine. `None` if it could be either.
pub fn prove(position: &Position, cell: Cell) -> Result<Option<Proof>, Unsolved> {
    let (groundwork, mut proof) = try_patterns(position, Some(cell))?;
    if proof.is_none() {
        let notes = &groundwork.notes;
        if let Some(truth @ (Chance::Safe | Chance::Mine)) =
            Tally::new(notes, &mut Budget(COUNTING_STEPS))?.by_cell(notes)[cell]
        {
            proof = clue_sets::prove(&groundwork, &[cell], truth);
        }
    }
    if let Some(Proof { conclusion, .. }) = &mut proof {
        let proved = if conclusion.safe.is_empty() { &mut conclusion.mines } else { &mut conclusion.safe };
        // The first is the proof's subject.
        proved.retain(|&other| other != cell);
        proved.insert(0, cell);
    }
    Ok(proof)
}

/// What one clue proves, and then what two do.
pub struct SimpleSteps {
    pub mines: Vec<Cell>,
    /// Each proves safe cells from one clue and those mines.
    pub singles: Vec<Step>,
    /// Looked for only if there are no `singles`.
    pub pairs: Vec<Step>,
}

/// Some layout must fit the position.
pub fn simple_steps(position: &Position) -> SimpleSteps {
    let mut groundwork = Groundwork::new(Notes::new(position));
    groundwork.mark_crowded_clues();
    let singles = groundwork.satisfied_clues();
    let pairs = if singles.is_empty() { groundwork.pair_steps() } else { Vec::new() };
    SimpleSteps { mines: groundwork.notes.marked(Mark::Mine).collect(), singles, pairs }
}

/// The cell with the lowest chance. The `favourite` wins a tie.
fn safest(position: &Position, odds: &Odds, favourite: (Cell, Chance)) -> (Cell, Chance) {
    let chances = position.hidden().filter_map(|cell| Some((cell, odds.get(cell)?)));
    // Equal chances may differ in their last digits.
    chances.fold(favourite, |best, other| if other.1.value() < best.1.value() - 1e-9 { other } else { best })
}

enum Finding {
    Safe(Proof),
    Stuck(Notes, Odds),
}

fn examine(position: &Position) -> Result<Finding, Unsolved> {
    let (groundwork, proof) = try_patterns(position, None)?;
    let notes = &groundwork.notes;
    if let Some(proof) = proof {
        return Ok(Finding::Safe(proof));
    }
    let safe: Vec<Cell> = match Tally::new(notes, &mut Budget(COUNTING_STEPS)) {
        Ok(tally) => {
            let odds = Odds(tally.by_cell(notes));
            if !odds.0.contains(&Some(Chance::Safe)) {
                return Ok(Finding::Stuck(groundwork.notes, odds));
            }
            position.hidden().filter(|&cell| odds.get(cell) == Some(Chance::Safe)).collect()
        }
        Err(Unsolved::TooHard) => clue_sets::nearby_safe_cell(notes).into_iter().collect(),
        Err(error) => return Err(error),
    };
    clue_sets::prove(&groundwork, &safe, Chance::Safe).map(Finding::Safe).ok_or(Unsolved::TooHard)
}

fn try_patterns(position: &Position, about: Option<Cell>) -> Result<(Groundwork, Option<Proof>), Unsolved> {
    let check = |notes: &Notes| match notes.marked(Mark::Clue).all(|clue| notes.is_possible(clue)) {
        true => Ok(()),
        false => Err(Unsolved::Impossible),
    };
    let mut groundwork = Groundwork::new(Notes::new(position));
    check(&groundwork.notes)?;
    let proof = groundwork.simplest_proof(about);
    check(&groundwork.notes)?;
    Ok((groundwork, proof))
}
