//! Layouts from a seed and a first click. Shared links depend on every layout that this module makes, and so on every
//! budget in it but `QUICK_STEPS`.
//!
//! Each function takes a spec that has passed its check, and a start on the board.

mod corner;
mod grade;
mod graded;
mod logic;
mod no_guess;
mod rival;
mod uniform;

use serde::{Deserialize, Serialize};

use super::{Cell, Layout, Mode, Spec};
pub use grade::Grade;
pub use graded::{GradeNotFound, generate_graded};
use no_guess::{Builder, Ungraded};
pub use uniform::random_layout;

/// Some hundreds of Expert boards, of which about one in ten needs no guess.
const QUICK_STEPS: u64 = 150_000;
const LARGE_CELLS: usize = 2500;
const SAMPLING_STEPS: u64 = 400_000;
const REPAIR_STEPS: u64 = 100_000_000;
const REPAIR_STEPS_PER_CELL: u64 = 50_000;
const MIXING_STEPS: u64 = 1_500_000;
const LONG_MIXING_STEPS: u64 = 24_000_000;

/// No board that needs no guess turned up within the step budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NotFound {
    /// A lower mine count that does give a board from this seed and start, if one was found.
    pub fewer: Option<usize>,
}

/// For the page's thread: the board that `generate` would give, or `None` if that takes more than a few milliseconds.
pub fn generate_quickly(spec: &Spec, start: Cell) -> Option<Layout> {
    match spec.mode {
        Mode::Classic => Some(random_layout(spec, start)),
        // Sampling seldom works there, and each try is long.
        Mode::NoGuess if spec.size.cells() > LARGE_CELLS => None,
        Mode::NoGuess => {
            let mut builder = Builder::new(spec, start, Ungraded);
            builder.sample(QUICK_STEPS).then(|| builder.layout())
        }
    }
}

pub fn generate(spec: &Spec, start: Cell, progress: &mut dyn FnMut(u8)) -> Result<Layout, NotFound> {
    if spec.mode == Mode::Classic {
        return Ok(random_layout(spec, start));
    }
    let mut builder = Builder::new(spec, start, Ungraded);
    if !builder.sample(SAMPLING_STEPS) {
        if !builder.repair(repair_steps(spec), progress) {
            return Err(NotFound { fewer: fewer_mines(*spec, start) });
        }
        builder.mix_solvable(mixing_steps(spec), progress);
    }
    Ok(builder.layout())
}

fn repair_steps(spec: &Spec) -> u64 {
    REPAIR_STEPS.min(REPAIR_STEPS_PER_CELL * spec.size.cells() as u64)
}

/// Repair biases a dense board most, so that is mixed for longer. A small one needs no more time, and a huge one would
/// need too much.
fn mixing_steps(spec: &Spec) -> u64 {
    let cells = spec.size.cells();
    if 4 * spec.mines > cells && (1000..=20_000).contains(&cells) { LONG_MIXING_STEPS } else { MIXING_STEPS }
}

fn fewer_mines(mut spec: Spec, start: Cell) -> Option<usize> {
    loop {
        spec.mines = (spec.mines * 3 / 4).min(spec.size.cells() / 3);
        if spec.mines == 0 {
            return None;
        }
        let mut builder = Builder::new(&spec, start, Ungraded);
        if builder.sample(SAMPLING_STEPS) || builder.repair(repair_steps(&spec), &mut |_| {}) {
            return Some(spec.mines);
        }
    }
}
