//! Layouts from a seed and a first click. Shared links depend on every layout that this module makes.

use serde::{Deserialize, Serialize};

use super::{Cell, First, Layout, Spec};
use crate::base::random::Random;

/// No board that needs no guess turned up within the step budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NotFound {
    /// A mine count to offer instead, unless there is only one mine already.
    pub fewer: Option<usize>,
}

/// Every layout that keeps the promise of `spec.first` is equally likely. `spec` must have passed its check.
pub fn random_layout(spec: &Spec, start: Cell) -> Layout {
    let is_spared = |cell| if spec.first == First::Opening { spec.size.touches(cell, start) } else { cell == start };
    let mut sites: Vec<Cell> = (0..spec.size.cells()).filter(|&cell| !is_spared(cell)).collect();
    let mut random = Random::new(spec.seed);
    for next in 0..spec.mines {
        let chosen = next + random.index(sites.len() - next);
        sites.swap(next, chosen);
    }
    Layout::new(spec.size, &sites[..spec.mines]).unwrap_or_else(|_| unreachable!())
}
