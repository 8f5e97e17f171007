//! A hidden line, how far it has been found, and the score. `solving.rs` plays it on the board.

use serde::{Deserialize, Serialize};

use crate::chess::rules::{GameTree, Move, NodeId};

/// The glyphs `!` and `!!`, with which an author marks another move as right.
const RIGHT_GLYPHS: [u8; 2] = [1, 3];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub solution: GameTree,
    /// Whether it is guess-the-move, which goes on with the game's move after any guess.
    pub is_guess: bool,
    /// The moves that were found at the first try and with no hint, and the others.
    pub found: u32,
    pub missed: u32,
    pub state: State,
    /// How far the solution is on the board, as `GameTree::place` numbers it.
    pub(super) place: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    /// The move is asked for.
    Asked,
    /// It has had a wrong try or a hint.
    Helped,
    Solved,
    /// The solver asked for the solution.
    Shown,
}

/// What the message line says of an exercise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Task,
    /// This many moves were put on the board: the solver's, and any reply.
    Played {
        verdict: Verdict,
        plies: usize,
    },
    /// With the author's comment, which may be empty.
    Wrong(Move, String),
    HintPiece(Move),
    HintMove(Move),
    Solution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    /// In guess-the-move: not the game's move, but one that the author marked, or a mate.
    AlsoRight,
    /// In guess-the-move.
    Missed,
}

impl Exercise {
    pub fn is_done(&self) -> bool {
        matches!(self.state, State::Solved | State::Shown)
    }

    /// Whether there has been no wrong move and no help.
    pub fn is_clean(&self) -> bool {
        self.state != State::Helped && self.missed == 0
    }

    pub fn asked(&self) -> u32 {
        self.found.saturating_add(self.missed)
    }

    /// Whether it has a score that is worth keeping.
    pub(super) fn has_score(&self) -> bool {
        self.is_guess && self.asked() > 0
    }

    pub(super) fn at(&self) -> NodeId {
        self.solution.at_place(self.place).unwrap_or(NodeId::ROOT)
    }

    /// The node of a move from here, if the author has given it.
    pub(super) fn node_of(&self, step: Move) -> Option<NodeId> {
        self.solution.children(self.at()).find(|&id| self.solution.step(id) == Some(step))
    }

    /// Whether the author counts this node's move as right.
    pub(super) fn approves(&self, id: NodeId) -> bool {
        let tree = &self.solution;
        tree.next(self.at()) == Some(id) || tree.notes(id).nags.iter().any(|glyph| RIGHT_GLYPHS.contains(glyph))
    }

    /// Counts the move that was asked for.
    pub(super) fn score(&mut self, is_right: bool) {
        let count = if is_right && self.state == State::Asked { &mut self.found } else { &mut self.missed };
        *count = count.saturating_add(1);
        self.state = State::Asked;
    }
}
