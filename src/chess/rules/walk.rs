//! A tree in the order in which it is written.

use super::{GameTree, NodeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    Move(NodeId),
    /// A variation begins: an alternative to the last move of the line that it interrupts.
    Open,
    Close,
}

enum Task {
    Yield(Visit),
    /// The line that goes on from this node.
    LineAfter(NodeId),
    /// The variations after this one.
    SiblingsOf(NodeId),
}

pub struct Walk<'a> {
    tree: &'a GameTree,
    /// The next task is the last.
    tasks: Vec<Task>,
}

impl Iterator for Walk<'_> {
    type Item = Visit;

    fn next(&mut self) -> Option<Visit> {
        loop {
            match self.tasks.pop()? {
                Task::Yield(visit) => return Some(visit),
                Task::LineAfter(id) => {
                    let Some(next) = self.tree.next(id) else { continue };
                    self.tasks.push(Task::LineAfter(next));
                    self.tasks.push(Task::SiblingsOf(next));
                    return Some(Visit::Move(next));
                }
                Task::SiblingsOf(id) => {
                    let Some(first) = self.tree.next_sibling(id) else { continue };
                    self.tasks.push(Task::SiblingsOf(first));
                    self.tasks.push(Task::Yield(Visit::Close));
                    self.tasks.push(Task::LineAfter(first));
                    self.tasks.push(Task::Yield(Visit::Move(first)));
                    return Some(Visit::Open);
                }
            }
        }
    }
}

impl GameTree {
    /// Every move, with each variation after the move that it replaces, as in PGN.
    pub fn walk(&self) -> Walk<'_> {
        Walk { tree: self, tasks: vec![Task::LineAfter(NodeId::ROOT)] }
    }

    /// A number for a node that survives saving: its place in [`Self::walk`], with the root as 0.
    pub fn place(&self, id: NodeId) -> usize {
        self.in_order().position(|other| other == id).unwrap_or(0)
    }

    pub fn at_place(&self, place: usize) -> Option<NodeId> {
        self.in_order().nth(place)
    }

    fn in_order(&self) -> impl Iterator<Item = NodeId> {
        let moves = self.walk().filter_map(|visit| if let Visit::Move(id) = visit { Some(id) } else { None });
        std::iter::once(NodeId::ROOT).chain(moves)
    }
}

/// Trees are equal when they would be written alike, in whatever order their moves were added.
impl PartialEq for GameTree {
    fn eq(&self, other: &Self) -> bool {
        let alike = |(ours, theirs)| {
            self.step(ours) == other.step(theirs)
                && self.ply(ours) == other.ply(theirs)
                && self.nesting(ours) == other.nesting(theirs)
                && self.clock(ours) == other.clock(theirs)
                && self.notes(ours) == other.notes(theirs)
        };
        self.move_count() == other.move_count()
            && self.start() == other.start()
            && self.result == other.result
            && self.tags() == other.tags()
            && self.in_order().zip(other.in_order()).all(alike)
    }
}

impl Eq for GameTree {}
