//! Exact chances: the frontier's parts and the interior, tied together by the mine total.

use std::ops::Range;

use super::budget::Budget;
use super::frontier::Frontier;
use super::notes::{Mark, Notes};
use super::sweep::{Sweep, chance};
use super::weight::Weight;
use crate::mines::rules::{Cell, Chance, Unsolved};

pub struct Tally {
    /// The layouts that fit.
    pub layouts: Weight,
    pub frontier: Frontier,
    /// For each of the frontier's groups.
    pub chances: Vec<Chance>,
    /// How many unknown cells touch none of the clues, and the chance of each.
    pub interior: (usize, Chance),
}

impl Tally {
    pub fn new(notes: &Notes, budget: &mut Budget) -> Result<Self, Unsolved> {
        budget.spend(notes.size.cells())?;
        Self::of_clues(notes, &notes.live_clues(), budget)
    }

    /// As if the other clues could not be read.
    pub fn of_clues(notes: &Notes, clues: &[Cell], budget: &mut Budget) -> Result<Self, Unsolved> {
        let (frontier, sweep) = sweep(notes, clues, budget)?;
        let interior = notes.unknown_count - frontier.cell_count();
        let spare = usize::try_from(notes.mines_left - sweep.fewest() as isize).map_err(|_| Unsolved::Impossible)?;
        let mut products = Products::new(&sweep, budget)?;
        let whole = products.whole();

        // Entry `extra` is for a frontier with that many mines above its fewest.
        let mut fillings = vec![Weight::ZERO; whole.len()];
        let (mut layouts, mut mined, mut safe) = (Weight::ZERO, Weight::ZERO, Weight::ZERO);
        let least_extra = spare.saturating_sub(interior);
        let mut ways = Weight::binomial(interior, spare - least_extra);
        budget.spend(spare)?;
        for extra in least_extra..whole.len().min(spare + 1) {
            let inside = spare - extra;
            let both = whole[extra] * ways;
            fillings[extra] = ways;
            layouts += both;
            mined += both * inside as f64;
            safe += both * (interior - inside) as f64;
            ways = ways * (inside as f64 / (interior - inside + 1) as f64);
        }
        if layouts.is_zero() {
            return Err(Unsolved::Impossible);
        }
        let chances = sweep.chances(&frontier, products.outside(&fillings));
        Ok(Self { layouts, frontier, chances, interior: (interior, chance(mined, safe)) })
    }

    /// `None` for the open cells. `notes` must be those that were tallied.
    pub fn by_cell(&self, notes: &Notes) -> Vec<Option<Chance>> {
        let marked = |cell| match notes.mark(cell) {
            Mark::Unknown => Some(self.interior.1),
            Mark::Mine => Some(Chance::Mine),
            Mark::Safe => Some(Chance::Safe),
            Mark::Clue => None,
        };
        let mut chances: Vec<_> = (0..notes.size.cells()).map(marked).collect();
        for (group, &chance) in self.frontier.groups.iter().zip(&self.chances) {
            for cell in group.cells.indices() {
                chances[cell] = Some(chance);
            }
        }
        chances
    }
}

/// The forward pass alone, which tells whether the clues can be satisfied with any number of mines.
pub fn sweep(notes: &Notes, clues: &[Cell], budget: &mut Budget) -> Result<(Frontier, Sweep), Unsolved> {
    budget.spend(100 * (clues.len() + 1))?;
    let frontier = Frontier::new(notes, clues);
    let sweep = Sweep::new(notes, clues, &frontier, budget)?;
    Ok((frontier, sweep))
}

/// A cell that these clues prove safe with no help from the mine total.
pub fn safe_by(notes: &Notes, clues: &[Cell], budget: &mut Budget) -> Result<Option<Cell>, Unsolved> {
    let (frontier, sweep) = sweep(notes, clues, budget)?;
    let chances = sweep.chances(&frontier, &vec![Weight::ONE; sweep.parts().map(<[_]>::len).sum()]);
    Ok(chances.iter().position(|&chance| chance == Chance::Safe).map(|index| frontier.groups[index].cells[0].into()))
}

/// The parts' polynomials, multiplied in pairs. A tree needs little memory even for thousands of parts.
/// The leaves come first, and node `leaves + n` is the product of nodes `2n` and `2n + 1`.
struct Products {
    nodes: Vec<Range<usize>>,
    leaves: usize,
    ways: Vec<Weight>,
    outside: Vec<Weight>,
}

impl Products {
    fn new(sweep: &Sweep, budget: &mut Budget) -> Result<Self, Unsolved> {
        let (mut nodes, mut ways) = (Vec::with_capacity(32), Vec::with_capacity(128));
        // The constant is there for a board with no frontier.
        for part in sweep.parts().chain([&[Weight::ONE][..]]) {
            nodes.push(ways.len()..ways.len() + part.len());
            ways.extend_from_slice(part);
        }
        let leaves = nodes.len();
        for pair in 0..leaves - 1 {
            let (left, right) = (nodes[2 * pair].clone(), nodes[2 * pair + 1].clone());
            budget.spend(left.len() * right.len())?;
            let at = ways.len();
            ways.resize(at + left.len() + right.len() - 1, Weight::ZERO);
            let (factors, product) = ways.split_at_mut(at);
            for (offset, &one) in factors[left].iter().enumerate() {
                for (sum, &other) in product[offset..].iter_mut().zip(&factors[right.clone()]) {
                    *sum += one * other;
                }
            }
            nodes.push(at..ways.len());
        }
        Ok(Self { nodes, leaves, ways, outside: Vec::new() })
    }

    fn whole(&self) -> &[Weight] {
        &self.ways[self.nodes[self.nodes.len() - 1].clone()]
    }

    /// For each entry of each part in turn, the ways to fill everything else, given the interior's for the whole.
    fn outside(&mut self, fillings: &[Weight]) -> &[Weight] {
        self.outside.resize(self.ways.len() - fillings.len(), Weight::ZERO);
        self.outside.extend_from_slice(fillings);
        for pair in (0..self.leaves - 1).rev() {
            let (below, above) = self.outside.split_at_mut(self.nodes[self.leaves + pair].start);
            for (child, sibling) in [(2 * pair, 2 * pair + 1), (2 * pair + 1, 2 * pair)] {
                for (offset, sum) in below[self.nodes[child].clone()].iter_mut().enumerate() {
                    for (&one, &other) in self.ways[self.nodes[sibling].clone()].iter().zip(&above[offset..]) {
                        *sum += one * other;
                    }
                }
            }
        }
        &self.outside
    }
}
