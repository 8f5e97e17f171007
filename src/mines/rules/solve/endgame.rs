//! Perfect play, when few enough layouts remain to list them.

use std::collections::HashMap;

use super::budget::Budget;
use super::notes::{Mark, Notes, bits};
use super::tally::Tally;
use super::weight::Weight;
use crate::base::random::Random;
use crate::mines::rules::{Cell, Unsolved};

const MOST_CELLS: usize = 64;
const MOST_LAYOUTS: f64 = 1500.0;
const STEPS: u64 = 5_000_000;
/// Stands for a mine where the other bits stand for the numbers.
const MINE: u8 = 9;

/// The guess that wins the most layouts. `None` if there are too many to search.
pub fn best_guess(notes: &Notes, tally: &Tally) -> Option<Cell> {
    if notes.unknown_count > MOST_CELLS || tally.layouts.over(Weight::ONE) > MOST_LAYOUTS {
        return None;
    }
    let budget = &mut Budget(STEPS);
    // The frontier's order lets the clues rule out a partial layout early.
    let mut cells: Vec<Cell> = tally.frontier.groups.iter().flat_map(|group| group.cells.indices()).collect();
    cells.extend(notes.marked(Mark::Unknown).filter(|&cell| notes.marked_around(cell, Mark::Clue).next().is_none()));
    let around = |centre| {
        let indices = notes.unknown_around(centre).filter_map(|cell| cells.iter().position(|&other| other == cell));
        indices.fold(0u64, |mask, index| mask | 1 << index)
    };
    let everywhere = u64::MAX >> (64 - cells.len());
    let sums_of = |&cell| {
        let clues = notes.marked_around(cell, Mark::Clue).map(|clue| (around(clue), notes.need(clue) as u32));
        clues.chain([(everywhere, notes.mines_left as u32)]).collect()
    };
    let layouts = list_layouts(&cells.iter().map(sums_of).collect::<Vec<_>>(), budget).ok()?;

    let shown = |(index, &cell)| {
        let neighbours = around(cell);
        let number = |mines: &u64| if mines >> index & 1 == 1 { MINE } else { (mines & neighbours).count_ones() as u8 };
        layouts.iter().map(number).collect()
    };
    let mut random = Random::new(0);
    let mut search = Search {
        shown: cells.iter().enumerate().map(shown).collect(),
        hashes: layouts.iter().map(|_| random.next_u64()).collect(),
        solved: HashMap::new(),
        budget,
    };
    let all: Vec<u16> = (0..layouts.len() as u16).collect();
    let (_, index) = search.best(&all, everywhere).ok()?;
    // With no cell that tells anything, one layout is won whatever the order, so long as each guess may be safe.
    Some(cells[index.or_else(|| bits(everywhere & !layouts[0]).next())?])
}

/// Every set of mines that meets the sums. `sums[index]` are those that include that cell, as (cells, mines).
fn list_layouts(sums: &[Vec<(u64, u32)>], budget: &mut Budget) -> Result<Vec<u64>, Unsolved> {
    let mut layouts = Vec::new();
    let mut waiting = vec![(0, 0u64)];
    while let Some((index, mines)) = waiting.pop() {
        let Some(sums) = sums.get(index) else {
            layouts.push(mines);
            continue;
        };
        budget.spend(4 * sums.len())?;
        let later = u64::MAX << index << 1;
        for mines in [mines, mines | 1 << index] {
            let in_reach = |&(cells, need): &(u64, u32)| {
                need.checked_sub((mines & cells).count_ones()).is_some_and(|lack| lack <= (later & cells).count_ones())
            };
            if sums.iter().all(in_reach) {
                waiting.push((index + 1, mines));
            }
        }
    }
    Ok(layouts)
}

/// Each level of its recursion opens another cell, so it goes no deeper than `MOST_CELLS`.
struct Search<'a> {
    /// What each cell shows in each layout.
    shown: Vec<Vec<u8>>,
    /// A set of layouts is known by the exclusive or of their hashes.
    hashes: Vec<u64>,
    /// The wins of each set of layouts searched so far.
    solved: HashMap<u64, usize>,
    budget: &'a mut Budget,
}

impl Search<'_> {
    /// How many of `layouts` perfect play wins.
    fn wins(&mut self, layouts: &[u16], cells: u64) -> Result<usize, Unsolved> {
        if layouts.len() < 2 {
            return Ok(layouts.len());
        }
        let key = layouts.iter().fold(0, |key, &layout| key ^ self.hashes[usize::from(layout)]);
        if let Some(&wins) = self.solved.get(&key) {
            return Ok(wins);
        }
        let (wins, _) = self.best(layouts, cells)?;
        self.solved.insert(key, wins);
        Ok(wins)
    }

    /// The wins, and the cell to open. A cell that always shows the same number tells nothing, and can wait.
    fn best(&mut self, layouts: &[u16], mut cells: u64) -> Result<(usize, Option<usize>), Unsolved> {
        self.budget.spend(100 + layouts.len() * cells.count_ones() as usize)?;
        let mut choices = Vec::new();
        for index in bits(cells) {
            let (mut seen, mut safe) = (0u16, 0);
            for &layout in layouts {
                let shown = self.shown[index][usize::from(layout)];
                seen |= 1 << shown;
                safe += usize::from(shown != MINE);
            }
            if (seen & !(1 << MINE)).count_ones() < 2 {
                cells &= !(1 << index);
            } else if safe == layouts.len() {
                choices = vec![(safe, index)];
                break;
            } else {
                choices.push((safe, index));
            }
        }
        choices.sort_by_key(|&(safe, _)| std::cmp::Reverse(safe));
        let mut best = (1, None);
        let mut sorted = layouts.to_vec();
        for (safe, index) in choices {
            if safe <= best.0 {
                break;
            }
            self.budget.spend(4 * layouts.len())?;
            let ends = self.sort_by_number(layouts, index, &mut sorted);
            let (mut most_wins, mut start) = (safe, 0);
            for end in ends.into_iter().take(MINE.into()) {
                most_wins -= end - start - self.wins(&sorted[start..end], cells & !(1 << index))?;
                start = end;
                if most_wins <= best.0 {
                    break;
                }
            }
            if most_wins > best.0 {
                best = (most_wins, Some(index));
            }
        }
        Ok(best)
    }

    /// A counting sort by what one cell shows. Gives where each number's run ends.
    fn sort_by_number(&self, layouts: &[u16], index: usize, sorted: &mut [u16]) -> [usize; 11] {
        let shown = |layout: u16| usize::from(self.shown[index][usize::from(layout)]);
        let mut next = [0; 11];
        for &layout in layouts {
            next[shown(layout) + 1] += 1;
        }
        for number in 1..next.len() {
            next[number] += next[number - 1];
        }
        for &layout in layouts {
            sorted[next[shown(layout)]] = layout;
            next[shown(layout)] += 1;
        }
        next
    }
}
