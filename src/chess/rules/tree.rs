//! A game with its variations, in one flat array: it clones with one copy and drops without recursion.

use std::iter::successors;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::tags::ORIENTATION;
use super::{Move, Notes, Outcome, Position, Side, Tags};
use crate::base::stopwatch::Millis;

/// The most moves in a game, counting those of its variations.
pub const MOST_PLIES: usize = 20_000;
/// How deep variations may nest.
pub const MOST_NESTING: u16 = 200;

/// A position in a tree, with the move that led to it. An id that a tree does not have stands for its root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(u16);

impl NodeId {
    pub const ROOT: Self = Self(0);

    /// For carrying an id in a page element. It is not stable across [`GameTree::to_bytes`]: see [`GameTree::place`].
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TreeError {
    IllegalMove,
    /// More than [`MOST_PLIES`].
    TooLong,
    /// More than [`MOST_NESTING`].
    TooDeep,
}

/// A node always comes after its parent in the array.
#[derive(Clone, Debug)]
struct Node {
    position: Position,
    /// The move that led here.
    step: Option<Move>,
    /// The root is its own parent.
    parent: NodeId,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    ply: u16,
    nesting: u16,
    clock: Option<Millis>,
    notes: Option<Rc<Notes>>,
}

impl Node {
    fn new(position: Position, step: Option<Move>, parent: NodeId, ply: u16) -> Self {
        let (first_child, last_child, next_sibling) = (None, None, None);
        Self {
            position,
            step,
            parent,
            first_child,
            last_child,
            next_sibling,
            ply,
            nesting: 0,
            clock: None,
            notes: None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct GameTree {
    tags: Rc<Tags>,
    /// `None` is PGN's `*`.
    pub result: Option<Outcome>,
    nodes: Vec<Node>,
}

impl GameTree {
    pub fn new(start: Position) -> Self {
        Self { tags: Rc::default(), result: None, nodes: vec![Node::new(start, None, NodeId::ROOT, 0)] }
    }

    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    pub fn tags_mut(&mut self) -> &mut Tags {
        Rc::make_mut(&mut self.tags)
    }

    /// The side that the game's file asks to have at the bottom of the board.
    pub fn orientation(&self) -> Option<Side> {
        let word = self.tags.get(ORIENTATION)?;
        Some(if word.eq_ignore_ascii_case("black") { Side::Black } else { Side::White })
    }

    fn node(&self, id: NodeId) -> &Node {
        self.nodes.get(id.index()).unwrap_or(&self.nodes[0])
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        let index = self.id(id.index()).map_or(0, NodeId::index);
        &mut self.nodes[index]
    }

    /// The node with this [`NodeId::index`].
    pub fn id(&self, index: usize) -> Option<NodeId> {
        (index < self.nodes.len()).then_some(NodeId(index as u16))
    }

    /// The number of moves, with those of the variations.
    pub fn move_count(&self) -> usize {
        self.nodes.len() - 1
    }

    pub fn start(&self) -> &Position {
        self.position(NodeId::ROOT)
    }

    /// The position after the node's move.
    pub fn position(&self, id: NodeId) -> &Position {
        &self.node(id).position
    }

    /// The position in which the node's move was made.
    pub fn position_before(&self, id: NodeId) -> &Position {
        self.position(self.node(id).parent)
    }

    /// The move that led here. Only the root has none.
    pub fn step(&self, id: NodeId) -> Option<Move> {
        self.node(id).step
    }

    /// Empty for the root.
    pub fn san(&self, id: NodeId) -> String {
        self.step(id).map(|step| self.position_before(id).san(step)).unwrap_or_default()
    }

    /// How many moves led here.
    pub fn ply(&self, id: NodeId) -> usize {
        self.node(id).ply.into()
    }

    /// 0 on the main line, 1 in its variations, and so on.
    pub fn nesting(&self, id: NodeId) -> u16 {
        self.node(id).nesting
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.step(id).map(|_| self.node(id).parent)
    }

    /// The move that continues this line.
    pub fn next(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).first_child
    }

    /// The next alternative to this node's move.
    pub fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).next_sibling
    }

    /// The moves from here: the line's own first, then the variations.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.next(id), |&child| self.next_sibling(child))
    }

    /// This node, its parent and so on to the root.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self.parent(id))
    }

    /// The moves that follow this node to the end of its line.
    pub fn line_after(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.next(id), |&id| self.next(id))
    }

    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.line_after(NodeId::ROOT)
    }

    pub fn line_end(&self, id: NodeId) -> NodeId {
        self.line_after(id).last().unwrap_or(id)
    }

    /// The last node of the main line.
    pub fn end(&self) -> NodeId {
        self.line_end(NodeId::ROOT)
    }

    /// The time that the mover had left after this move: PGN's `[%clk]`.
    pub fn clock(&self, id: NodeId) -> Option<Millis> {
        self.node(id).clock
    }

    pub fn set_clock(&mut self, id: NodeId, clock: Option<Millis>) {
        self.node_mut(id).clock = clock;
    }

    pub fn notes(&self, id: NodeId) -> &Notes {
        static NONE: Notes = Notes {
            preface: String::new(),
            comment: String::new(),
            commands: String::new(),
            nags: Vec::new(),
            shapes: Vec::new(),
        };
        self.node(id).notes.as_deref().unwrap_or(&NONE)
    }

    pub fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        Rc::make_mut(self.node_mut(id).notes.get_or_insert_default())
    }

    /// Makes a move from a node. If it is there already, that node is given; if another is, it starts a variation.
    pub fn play(&mut self, from: NodeId, step: Move) -> Result<NodeId, TreeError> {
        if let Some(known) = self.children(from).find(|&child| self.step(child) == Some(step)) {
            return Ok(known);
        }
        if self.position(from).is_legal(step) { self.append(from, step) } else { Err(TreeError::IllegalMove) }
    }

    /// Adds a move that is known to be legal. Annotators do repeat a move as a variation, so none is merged.
    pub(super) fn append(&mut self, from: NodeId, step: Move) -> Result<NodeId, TreeError> {
        let from = self.id(from.index()).unwrap_or(NodeId::ROOT);
        let parent = self.node(from);
        if self.move_count() >= MOST_PLIES {
            return Err(TreeError::TooLong);
        } else if parent.nesting >= MOST_NESTING && parent.first_child.is_some() {
            return Err(TreeError::TooDeep);
        }
        Ok(self.push(Node::new(parent.position.after(step), Some(step), from, parent.ply + 1)))
    }

    fn push(&mut self, node: Node) -> NodeId {
        let id = NodeId(self.nodes.len() as u16);
        self.nodes.push(node);
        self.link(id);
        id
    }

    /// Makes a node the last child of its parent.
    fn link(&mut self, id: NodeId) {
        let parent = self.node_mut(self.node(id).parent);
        let (previous, nesting) = (parent.last_child.replace(id), parent.nesting);
        match previous {
            Some(previous) => self.node_mut(previous).next_sibling = Some(id),
            None => parent.first_child = Some(id),
        }
        let node = self.node_mut(id);
        node.next_sibling = None;
        node.nesting = nesting + u16::from(previous.is_some());
    }

    fn set_children(&mut self, parent: NodeId, children: &[NodeId]) {
        let node = self.node_mut(parent);
        (node.first_child, node.last_child) = (None, None);
        for &child in children {
            self.link(child);
        }
    }

    /// The first move of the innermost variation that holds this node. The main line has none.
    pub fn variation_start(&self, id: NodeId) -> Option<NodeId> {
        self.ancestry(id).find(|&id| self.parent(id).is_some_and(|parent| self.next(parent) != Some(id)))
    }

    /// Swaps the variation that holds this node with the line that it left. Every id stays good.
    pub fn promote(&mut self, id: NodeId) -> Result<(), TreeError> {
        let Some(first) = self.variation_start(id) else { return Ok(()) };
        let parent = self.node(first).parent;
        let mut children = vec![first];
        children.extend(self.children(parent).filter(|&child| child != first));
        let mut promoted = self.clone();
        promoted.set_children(parent, &children);
        promoted.update_nesting_and_prefaces();
        if promoted.nodes.iter().any(|node| node.nesting > MOST_NESTING) {
            return Err(TreeError::TooDeep);
        }
        *self = promoted;
        Ok(())
    }

    /// Removes a move with all that follows it, and gives its parent. The ids of the parent and its ancestors stay
    /// good; others may not. A take-back is the deletion of the last move.
    pub fn delete(&mut self, id: NodeId) -> NodeId {
        let Some(parent) = self.parent(id) else { return NodeId::ROOT };
        let siblings: Vec<_> = self.children(parent).filter(|&child| child != id).collect();
        self.set_children(parent, &siblings);

        let mut new_ids: Vec<Option<NodeId>> = Vec::with_capacity(self.nodes.len());
        let mut kept = 0;
        self.nodes.retain(|node| {
            let stays = new_ids.is_empty() || new_ids.len() != id.index() && new_ids[node.parent.index()].is_some();
            new_ids.push(stays.then_some(NodeId(kept)));
            kept += u16::from(stays);
            stays
        });
        for node in &mut self.nodes {
            node.parent = new_ids[node.parent.index()].unwrap_or(NodeId::ROOT);
            for link in [&mut node.first_child, &mut node.last_child, &mut node.next_sibling] {
                *link = link.and_then(|old| new_ids[old.index()]);
            }
        }
        self.update_nesting_and_prefaces();
        parent
    }

    /// Puts right what depends on the order of variations: the nesting, and which moves may have a preface.
    fn update_nesting_and_prefaces(&mut self) {
        for id in (1..self.nodes.len() as u16).map(NodeId) {
            let parent = self.node(id).parent;
            let continues = self.next(parent) == Some(id);
            self.node_mut(id).nesting = self.nesting(parent) + u16::from(!continues);
            if continues && !self.notes(id).preface.is_empty() {
                let preface = std::mem::take(&mut self.notes_mut(id).preface);
                let comment = &mut self.notes_mut(parent).comment;
                comment.push_str(if comment.is_empty() { "" } else { " " });
                comment.push_str(&preface);
            }
        }
    }
}
