//! A proof from several clues, told as a chain: suppose the opposite, and follow it from one clue to the next.

use super::field::Field;
use crate::mines::rules::{Cell, Reason, Step};

/// A longer chain is no easier to follow than a bare claim.
const MOST_CLUES: usize = 6;

/// What a clue does with all that has been supposed before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// It has its mines, so its other cells are safe.
    Satisfied,
    /// It needs all its other cells as mines.
    Crowded,
    TooMany,
    TooFew,
}

/// Each clue in turn, ending with the one that fails. `None` if one clue at a time does not get there.
pub fn of(field: &Field, step: &Step) -> Option<Vec<(Cell, Link)>> {
    let Reason::Clues { clues } = &step.reason else { return None };
    let (mut mines, mut safe) = ([&step.known[..], &step.safe].concat(), step.mines.clone());
    let (mut waiting, mut chain) = (Some(clues.clone()).filter(|clues| clues.len() <= MOST_CLUES)?, Vec::new());
    while !waiting.is_empty() {
        let link = |(index, &clue): (usize, &Cell)| {
            let hidden =
                field.size().neighbours(clue).filter(|&cell| field.number(cell).is_none() && !safe.contains(&cell));
            let (found, free): (Vec<Cell>, Vec<Cell>) = hidden.partition(|cell| mines.contains(cell));
            let link = match usize::from(field.number(clue)?).checked_sub(found.len()) {
                None => Link::TooMany,
                Some(need) if need > free.len() => Link::TooFew,
                Some(0) => Link::Satisfied,
                Some(need) => (need == free.len()).then_some(Link::Crowded)?,
            };
            Some((index, link, free))
        };
        let (index, link, free) = waiting.iter().enumerate().find_map(link)?;
        chain.push((waiting.remove(index), link));
        match link {
            Link::Satisfied => safe.extend(free),
            Link::Crowded => mines.extend(free),
            Link::TooMany | Link::TooFew => return Some(chain),
        }
    }
    None
}
