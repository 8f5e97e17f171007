//! Taking a branch out of a tree, and starting one that repeats a move.

use super::tags::ORIENTATION;
use super::{GameTree, Move, NodeId, Notes, TreeError};

impl GameTree {
    /// The position at a node, with its comment, its shapes and all that follows it. It has the game's tags, but
    /// not its orientation or its result.
    #[must_use]
    pub fn from_node(&self, id: NodeId) -> Self {
        let mut branch = Self::new(*self.position(id));
        *branch.tags_mut() = self.tags().clone();
        branch.tags_mut().set(ORIENTATION, "");
        let Notes { comment, shapes, .. } = self.notes(id).clone();
        *branch.notes_mut(NodeId::ROOT) = Notes { comment, shapes, ..Notes::default() };
        let mut pending = vec![(id, NodeId::ROOT)];
        while let Some((ours, theirs)) = pending.pop() {
            for child in self.children(ours) {
                // A part of a tree is within the limits that the whole is.
                let Some(Ok(copy)) = self.step(child).map(|step| branch.append(theirs, step)) else { continue };
                branch.set_clock(copy, self.clock(child));
                if !self.notes(child).is_empty() {
                    *branch.notes_mut(copy) = self.notes(child).clone();
                }
                pending.push((child, copy));
            }
        }
        branch
    }

    /// Like [`Self::play`], but a move that is there already is added once more, as a variation.
    pub fn play_again(&mut self, from: NodeId, step: Move) -> Result<NodeId, TreeError> {
        if self.position(from).is_legal(step) { self.append(from, step) } else { Err(TreeError::IllegalMove) }
    }

    /// A variation that begins with this node's own move, made if there is none. It is how PGN goes on after a
    /// game's last move without adding to the game.
    pub fn repeat(&mut self, id: NodeId) -> Result<NodeId, TreeError> {
        let (parent, step) = self.parent(id).zip(self.step(id)).ok_or(TreeError::IllegalMove)?;
        let known = self.children(parent).find(|&other| other != id && self.step(other) == Some(step));
        known.map_or_else(|| self.append(parent, step), Ok)
    }
}
