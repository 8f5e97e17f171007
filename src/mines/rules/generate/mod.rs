//! Layouts from a seed and a first click. Shared links depend on every layout that this module makes, and so on every
//! budget in it but `QUICK_STEPS`.
//!
//! Each function takes a spec that has passed its check, and a start on the board.

mod logic;
mod no_guess;

use serde::{Deserialize, Serialize};

use super::{Cell, First, Layout, Mode, Size, Spec};
use crate::base::random::Random;
use no_guess::Builder;

/// Some hundreds of Expert boards, of which about one in ten needs no guess.
const QUICK_STEPS: u64 = 150_000;
/// On a larger board the page does not try: sampling seldom works there, and each try is long.
const QUICK_CELLS: usize = 2500;
const SAMPLING_STEPS: u64 = 400_000;
const REPAIR_STEPS: u64 = 100_000_000;
const MIXING_STEPS: u64 = 1_500_000;

/// No board that needs no guess turned up within the step budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NotFound {
    /// A mine count to offer instead, unless there is only one mine already.
    pub fewer: Option<usize>,
}

/// For the page's thread: the board that `generate` would give, or `None` if that takes more than a few milliseconds.
pub fn generate_quickly(spec: &Spec, start: Cell) -> Option<Layout> {
    match spec.mode {
        Mode::Classic => Some(random_layout(spec, start)),
        Mode::NoGuess if spec.size.cells() > QUICK_CELLS => None,
        Mode::NoGuess => {
            let mut builder = Builder::new(spec, start);
            builder.sample(QUICK_STEPS).then(|| builder.layout())
        }
    }
}

pub fn generate(spec: &Spec, start: Cell, progress: &mut dyn FnMut(u8)) -> Result<Layout, NotFound> {
    if spec.mode == Mode::Classic {
        return Ok(random_layout(spec, start));
    }
    let mut builder = Builder::new(spec, start);
    if !builder.sample(SAMPLING_STEPS) {
        let cells = spec.size.cells();
        if !builder.repair(REPAIR_STEPS.min(50_000 * cells as u64), progress) {
            let fewer = (spec.mines * 3 / 4).min(cells / 3);
            return Err(NotFound { fewer: (fewer > 0).then_some(fewer) });
        }
        builder.mix(MIXING_STEPS, progress);
    }
    Ok(builder.layout())
}

/// Every layout that keeps the promise of `spec.first` is equally likely.
pub fn random_layout(spec: &Spec, start: Cell) -> Layout {
    let mut sites = sites(spec.size, start, spec.first == First::Opening);
    layout(spec.size, draw(&mut sites, spec.mines, &mut Random::new(spec.seed)))
}

/// The cells that may hold a mine.
fn sites(size: Size, start: Cell, opening: bool) -> Vec<Cell> {
    (0..size.cells()).filter(|&cell| if opening { !size.touches(cell, start) } else { cell != start }).collect()
}

/// Brings a uniform choice of `count` sites to the front.
fn draw<'a>(sites: &'a mut [usize], count: usize, random: &mut Random) -> &'a [usize] {
    for next in 0..count {
        sites.swap(next, next + random.index(sites.len() - next));
    }
    &sites[..count]
}

fn layout(size: Size, mines: &[Cell]) -> Layout {
    Layout::new(size, mines).unwrap_or_else(|_| unreachable!("the sites are distinct, and the start is not one"))
}
