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
        let places = notes.unknown_around(centre).filter_map(|cell| cells.iter().position(|&other| other == cell));
        places.fold(0u64, |mask, place| mask | 1 << place)
    };
    let everywhere = u64::MAX >> (64 - cells.len());
    let sums_of = |&cell| {
        let clues = notes.marked_around(cell, Mark::Clue).map(|clue| (around(clue), notes.need(clue) as u32));
        clues.chain([(everywhere, notes.mines_left as u32)]).collect()
    };
    let layouts = list_layouts(&cells.iter().map(sums_of).collect::<Vec<_>>(), budget).ok()?;

    let shown = |(place, &cell)| {
        let neighbours = around(cell);
        let number = |mines: &u64| if mines >> place & 1 == 1 { MINE } else { (mines & neighbours).count_ones() as u8 };
        layouts.iter().map(number).collect()
    };
    let mut random = Random::new(0);
    let mut search = Search {
        shown: cells.iter().enumerate().map(shown).collect(),
        tags: layouts.iter().map(|_| random.next_u64()).collect(),
        solved: HashMap::new(),
        budget,
    };
    let all: Vec<u16> = (0..layouts.len() as u16).collect();
    let (_, place) = search.best(&all, everywhere).ok()?;
    // With no cell that tells anything, one layout is won whatever the order, so long as each guess may be safe.
    Some(cells[place.or_else(|| bits(everywhere & !layouts[0]).next())?])
}

/// Every set of mines that meets the sums. `sums[place]` are those that include that cell, as (cells, mines).
fn list_layouts(sums: &[Vec<(u64, u32)>], budget: &mut Budget) -> Result<Vec<u64>, Unsolved> {
    let mut layouts = Vec::new();
    let mut waiting = vec![(0, 0u64)];
    while let Some((place, mines)) = waiting.pop() {
        let Some(sums) = sums.get(place) else {
            layouts.push(mines);
            continue;
        };
        budget.spend(4 * sums.len())?;
        let later = u64::MAX << place << 1;
        for mines in [mines, mines | 1 << place] {
            let in_reach = |&(cells, need): &(u64, u32)| {
                need.checked_sub((mines & cells).count_ones()).is_some_and(|lack| lack <= (later & cells).count_ones())
            };
            if sums.iter().all(in_reach) {
                waiting.push((place + 1, mines));
            }
        }
    }
    Ok(layouts)
}

/// Each level of its recursion opens another cell, so it goes no deeper than `MOST_CELLS`.
struct Search<'a> {
    /// What each cell shows in each layout.
    shown: Vec<Vec<u8>>,
    /// A set of layouts is known by the exclusive or of their tags.
    tags: Vec<u64>,
    solved: HashMap<u64, usize>,
    budget: &'a mut Budget,
}

impl Search<'_> {
    /// How many of `layouts` perfect play wins.
    fn wins(&mut self, layouts: &[u16], cells: u64) -> Result<usize, Unsolved> {
        if layouts.len() < 2 {
            return Ok(layouts.len());
        }
        let key = layouts.iter().fold(0, |key, &layout| key ^ self.tags[usize::from(layout)]);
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
        for place in bits(cells) {
            let (mut seen, mut safe) = (0u16, 0);
            for &layout in layouts {
                let shown = self.shown[place][usize::from(layout)];
                seen |= 1 << shown;
                safe += usize::from(shown != MINE);
            }
            if (seen & !(1 << MINE)).count_ones() < 2 {
                cells &= !(1 << place);
            } else if safe == layouts.len() {
                choices = vec![(safe, place)];
                break;
            } else {
                choices.push((safe, place));
            }
        }
        choices.sort_by_key(|&(safe, _)| std::cmp::Reverse(safe));
        let mut best = (1, None);
        let mut sorted = layouts.to_vec();
        for (safe, place) in choices {
            if safe <= best.0 {
                break;
            }
            self.budget.spend(4 * layouts.len())?;
            let ends = self.sort_by_number(layouts, place, &mut sorted);
            let (mut hope, mut start) = (safe, 0);
            for end in ends.into_iter().take(MINE.into()) {
                hope -= end - start - self.wins(&sorted[start..end], cells & !(1 << place))?;
                start = end;
                if hope <= best.0 {
                    break;
                }
            }
            if hope > best.0 {
                best = (hope, Some(place));
            }
        }
        Ok(best)
    }

    /// A counting sort by what one cell shows. Gives where each number's run ends.
    fn sort_by_number(&self, layouts: &[u16], place: usize, sorted: &mut [u16]) -> [usize; 11] {
        let shown = |layout: u16| usize::from(self.shown[place][usize::from(layout)]);
        let mut next = [0; 11];
        layouts.iter().for_each(|&layout| next[shown(layout) + 1] += 1);
        (1..next.len()).for_each(|number| next[number] += next[number - 1]);
        for &layout in layouts {
            sorted[next[shown(layout)]] = layout;
            next[shown(layout)] += 1;
        }
        next
    }
}
