//! The ways in which a game can be read, by the languages whose piece letters make all of it legal.

use serde::{Deserialize, Serialize};

use super::{GameError, GameText};
use crate::chess::rules::{GameTree, NodeId, PieceLetters, Visit};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// The likeliest of the languages that give this game.
    pub letters: PieceLetters,
    pub tree: GameTree,
    /// A [`GameTree::place`], since an id does not survive the way from the worker.
    difference: Option<usize>,
}

impl Reading {
    pub(super) fn only(letters: PieceLetters, tree: GameTree) -> Self {
        Self { letters, tree, difference: None }
    }

    /// The first move by which this reading can be told from all the others. `None` if there are no others, or if
    /// its moves end before it parts from one.
    pub fn first_difference(&self) -> Option<NodeId> {
        self.tree.at_place(self.difference?)
    }
}

impl GameText<'_> {
    /// The likeliest reading.
    pub fn read(&self) -> Result<GameTree, GameError> {
        // Nearly every game is English, which is quicker to read alone.
        let trees = |languages| self.trees(languages, PieceLetters::English);
        Ok(trees(&[PieceLetters::English]).or_else(|_| trees(&PieceLetters::ALL))?.swap_remove(0).1)
    }

    /// The legal readings that differ, the likeliest first: English, then `own`, then by [`PieceLetters::ALL`]. If
    /// there is none, the error is that of the reading that got furthest.
    pub fn readings(&self, own: PieceLetters) -> Result<Vec<Reading>, GameError> {
        let mut trees = self.trees(&PieceLetters::ALL, own)?;
        if trees[0].0 == PieceLetters::English && own != PieceLetters::Russian {
            // A game that is legal in English is Russian only by a Latin `K` that stands in for the Cyrillic one.
            trees.retain(|tree| tree.0 != PieceLetters::Russian);
        }
        let difference = |(letters, tree): &(PieceLetters, GameTree)| {
            let others = trees.iter().filter(|other| other.0 != *letters);
            others.map(|other| parting(tree, &other.1)).max()
        };
        let differences: Vec<_> = trees.iter().map(difference).collect();
        let readings = trees.into_iter().zip(differences);
        Ok(readings.map(|((letters, tree), difference)| Reading { letters, tree, difference }).collect())
    }
}

/// The place in `ours` of the first move that is not also next in `theirs`.
fn parting(ours: &GameTree, theirs: &GameTree) -> usize {
    let moves = |tree| {
        GameTree::walk(tree).filter_map(move |visit| match visit {
            Visit::Move(id) => Some((tree.ply(id), tree.step(id))),
            Visit::Open | Visit::Close => None,
        })
    };
    1 + moves(ours).zip(moves(theirs)).take_while(|(our, their)| our == their).count()
}
