//! The ways in which a game ends, by the FIDE Laws of Chess.

use serde::{Deserialize, Serialize};

use super::{GameTree, NodeId, Outcome, Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Checkmate {
        winner: Side,
    },
    Stalemate,
    /// Dead: neither side has the pieces to mate.
    InsufficientMaterial,
    /// Dead: the pieces are there, but no series of legal moves mates.
    DeadPosition,
    Fivefold,
    SeventyFiveMoves,
    /// Claimed.
    Threefold,
    /// Claimed.
    FiftyMoves,
    Agreement,
    /// `drawn` if the opponent cannot mate.
    Resignation {
        side: Side,
        drawn: bool,
    },
    /// `drawn` if the opponent cannot mate.
    Timeout {
        side: Side,
        drawn: bool,
    },
}

impl Ending {
    pub fn resignation(position: &Position, side: Side) -> Self {
        Self::Resignation { side, drawn: !position.can_mate(!side) }
    }

    pub fn timeout(position: &Position, side: Side) -> Self {
        Self::Timeout { side, drawn: !position.can_mate(!side) }
    }

    pub fn outcome(self) -> Outcome {
        match self {
            Self::Checkmate { winner } => Outcome::win_for(winner),
            Self::Resignation { side, drawn: false } | Self::Timeout { side, drawn: false } => Outcome::win_for(!side),
            _ => Outcome::Draw,
        }
    }
}

impl GameTree {
    /// How many times this position has stood on the board, counting now.
    pub fn repetitions(&self, id: NodeId) -> usize {
        let position = self.position(id);
        let reversible = self.ancestry(id).take((position.quiet_plies() as usize).saturating_add(1));
        reversible.filter(|&earlier| self.position(earlier).repeats(position)).count()
    }

    /// The ending that needs no claim, if the game has reached one at this node.
    pub fn ending(&self, id: NodeId) -> Option<Ending> {
        let position = self.position(id);
        if !position.has_moves() {
            Some(if position.is_check() { Ending::Checkmate { winner: !position.turn() } } else { Ending::Stalemate })
        } else if Side::BOTH.iter().all(|&side| position.lacks_mating_material(side)) {
            Some(Ending::InsufficientMaterial)
        } else if self.repetitions(id) >= 5 {
            Some(Ending::Fivefold)
        } else if position.quiet_plies() >= 150 {
            Some(Ending::SeventyFiveMoves)
        } else {
            position.is_dead().then_some(Ending::DeadPosition)
        }
    }

    /// The draw that a player may claim at this node, if the game has not ended there.
    pub fn claim(&self, id: NodeId) -> Option<Ending> {
        if self.repetitions(id) >= 3 {
            Some(Ending::Threefold)
        } else {
            (self.position(id).quiet_plies() >= 100).then_some(Ending::FiftyMoves)
        }
    }
}
