//! The unknown cells beside clues: grouped, split into independent parts, and put in a good order for counting.

use std::ops::{Deref, Range};

use super::notes::Notes;
use crate::mines::rules::Cell;

/// Up to eight cells, clues or groups.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct SmallList {
    items: [u16; 8],
    len: u8,
}

impl SmallList {
    fn push(&mut self, item: usize) {
        self.items[usize::from(self.len)] = item as u16;
        self.len += 1;
    }

    pub fn indices(&self) -> impl Iterator<Item = usize> {
        self.iter().map(|&item| item.into())
    }
}

impl Deref for SmallList {
    type Target = [u16];

    fn deref(&self) -> &[u16] {
        &self.items[..self.len.into()]
    }
}

/// Cells that touch the same clues, and so are interchangeable.
#[derive(Clone, Copy)]
pub struct Group {
    pub cells: SmallList,
    /// Indices into the list of clues that the frontier was made from.
    pub clues: SmallList,
}

pub struct Frontier {
    pub groups: Vec<Group>,
    /// Runs of `groups` that share no clue with the others.
    pub parts: Vec<Range<usize>>,
}

impl Frontier {
    pub fn new(notes: &Notes, clues: &[Cell]) -> Self {
        let (groups, groups_of) = group(notes, clues);
        let mut frontier = Self { groups: Vec::with_capacity(groups.len()), parts: Vec::new() };
        let mut placed = vec![false; groups.len()];
        let mut unplaced: Vec<u8> = groups_of.iter().map(|groups| groups.len).collect();
        let mut open = Vec::new();
        for first in 0..groups.len() {
            let start = frontier.groups.len();
            let mut next = (!placed[first]).then_some(first);
            while let Some(index) = next {
                placed[index] = true;
                frontier.groups.push(groups[index]);
                for clue in groups[index].clues.indices() {
                    if unplaced[clue] == groups_of[clue].len {
                        open.push(clue);
                    }
                    unplaced[clue] -= 1;
                }
                open.retain(|&clue| unplaced[clue] > 0);
                // Counting takes time exponential in the clues that are begun and not finished, so keep them few.
                let cost = |clue: usize| match unplaced[clue] {
                    left if left == groups_of[clue].len => 8 * i32::from(left > 1),
                    left => -8 / i32::from(left),
                };
                let beside = open.iter().take(MOST_OPEN).flat_map(|&clue| groups_of[clue].indices());
                next = beside
                    .filter(|&index| !placed[index])
                    .min_by_key(|&index| groups[index].clues.indices().map(cost).sum::<i32>());
            }
            if frontier.groups.len() > start {
                frontier.parts.push(start..frontier.groups.len());
            }
        }
        frontier
    }

    pub fn cell_count(&self) -> usize {
        self.groups.iter().map(|group| group.cells.len()).sum()
    }
}

/// The most clues that can be begun and not finished: their remainders, of four bits each, fill a `u128`.
pub const MOST_OPEN: usize = 32;

/// The groups, and each clue's groups.
fn group(notes: &Notes, clues: &[Cell]) -> (Vec<Group>, Vec<SmallList>) {
    let mut contacts = Vec::with_capacity(4 * clues.len());
    for (index, &clue) in clues.iter().enumerate() {
        contacts.extend(notes.unknown_around(clue).map(|cell| (cell as u32) << 16 | index as u32));
    }
    contacts.sort_unstable();
    let mut groups: Vec<Group> = Vec::with_capacity(2 * clues.len());
    let mut groups_of = vec![SmallList::default(); clues.len()];
    for of_cell in contacts.chunk_by(|one, other| one >> 16 == other >> 16) {
        let mut touched = SmallList::default();
        for contact in of_cell {
            touched.push((contact & 0xFFFF) as usize);
        }
        let same = groups_of[usize::from(touched[0])].indices().find(|&index| groups[index].clues == touched);
        let index = same.unwrap_or_else(|| {
            for clue in touched.indices() {
                groups_of[clue].push(groups.len());
            }
            groups.push(Group { cells: SmallList::default(), clues: touched });
            groups.len() - 1
        });
        groups[index].cells.push((of_cell[0] >> 16) as usize);
    }
    (groups, groups_of)
}
