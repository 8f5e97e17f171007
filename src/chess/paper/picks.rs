//! Which positions of some games become diagrams, and their way to the worker.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::base::budget::RenderBudget;
use crate::chess::rules::{GameTree, NodeId, Notes, Position, Visit};

/// In one printing of diagram sheets.
pub const MOST_DIAGRAMS: usize = 200;
/// In a comment, it asks for a diagram.
pub(super) const MARK: &str = "[#]";
/// How many moves are packed in one task.
const PLIES_AT_ONCE: usize = 2000;

pub(super) fn is_marked(notes: &Notes) -> bool {
    notes.nags.iter().any(|nag| matches!(nag, 201 | 220)) || notes.comment.contains(MARK)
}

/// The start of a game that was set up. Of any other, the positions that it marks, or else its last.
fn picks(tree: &GameTree) -> Vec<NodeId> {
    let start = tree.start();
    if *start != Position::start() && !(start.is_chess960() && start.chess960_number().is_some()) {
        return vec![NodeId::ROOT];
    }
    let moves = tree.walk().filter_map(|visit| if let Visit::Move(id) = visit { Some(id) } else { None });
    let marked: Vec<_> = [NodeId::ROOT].into_iter().chain(moves).filter(|&id| is_marked(tree.notes(id))).collect();
    if marked.is_empty() { vec![tree.end()] } else { marked }
}

/// How many diagrams each game gives.
pub fn count_diagrams(games: &[(String, GameTree)]) -> Vec<usize> {
    games.iter().map(|(_, tree)| picks(tree).len()).collect()
}

/// A packed game, and which of its diagrams are wanted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    name: String,
    #[serde(with = "serde_bytes")]
    game: Vec<u8>,
    skipped: usize,
    taken: usize,
}

/// A position with its line.
pub(super) struct Problem {
    pub name: String,
    pub tree: GameTree,
}

impl Source {
    pub(super) fn len(&self) -> usize {
        self.taken
    }

    /// One at a time, because each may be a copy of most of a long game.
    pub(super) fn problems(&self) -> impl Iterator<Item = Problem> {
        GameTree::from_bytes(&self.game).into_iter().flat_map(move |game| {
            picks(&game).into_iter().skip(self.skipped).take(self.taken).map(move |id| {
                let mut tree = game.from_node(id);
                let comment = &mut tree.notes_mut(NodeId::ROOT).comment;
                *comment = comment.replace(MARK, "").trim().to_owned();
                Problem { name: self.name.clone(), tree }
            })
        })
    }
}

/// The games of a range of diagrams, packed a few at a time, because each move takes a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packing {
    /// Each game's index, and how many of its diagrams are skipped and taken.
    wanted: Vec<[usize; 3]>,
    packed: Vec<Source>,
}

impl Packing {
    /// `counts` are from [`count_diagrams`], and `numbers` count from 1.
    pub fn new(counts: &[usize], numbers: RangeInclusive<usize>) -> Self {
        let (mut wanted, mut before) = (Vec::new(), 0);
        for (index, &count) in counts.iter().enumerate() {
            let skipped = numbers.start().saturating_sub(before + 1);
            let taken = numbers.end().saturating_sub(before).min(count).saturating_sub(skipped);
            wanted.extend((taken > 0).then_some([index, skipped, taken]));
            before += count;
        }
        Self { wanted, packed: Vec::new() }
    }

    pub fn pack_some(&mut self, games: &[(String, GameTree)]) {
        let mut budget = RenderBudget::new(PLIES_AT_ONCE);
        for &[index, skipped, taken] in &self.wanted[self.packed.len()..] {
            let Some((name, tree)) = games.get(index).filter(|game| budget.allows(game.1.move_count())) else { break };
            self.packed.push(Source { name: name.clone(), game: tree.to_bytes(), skipped, taken });
        }
    }

    /// `None` until all are packed.
    pub fn sources(&self) -> Option<&[Source]> {
        (self.packed.len() == self.wanted.len()).then_some(&self.packed)
    }
}
