//! What the solver has to say about a position, as facts for a view to put in words.

use serde::{Deserialize, Serialize};

use super::{Cell, Chance};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hint {
    Safe {
        cell: Cell,
        proof: Proof,
    },
    /// No cell is provably safe, and this one gives the best prospect of winning. Unless it `is_safest`, it was chosen
    /// over a safer cell because it tells more, or because its risk must be run in any case.
    Guess {
        cell: Cell,
        chance: Chance,
        is_safest: bool,
    },
    /// Every hidden cell is a mine.
    Finished,
}

/// What is to be said of the click that lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    /// No cell was provably safe. The one opened had this `chance` of a mine, and `safest` had the `lowest`.
    /// If it is `Chance::Mine`, `prove` says why.
    Forced { chance: Chance, safest: Cell, lowest: Chance },
    /// `cell` was safe. `chance` is that of the cell opened, unless the exact odds were out of reach.
    Avoidable { chance: Option<Chance>, cell: Cell, proof: Proof },
}

/// Why a cell is safe, or is a mine. Flags prove nothing, so the mines that the conclusion counts on are proved first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    /// Steps that find mines. Each relies only on those before it.
    pub groundwork: Vec<Step>,
    /// The step whose `safe` holds the cell. In the proof of a mine, that is empty and `mines` holds it.
    pub conclusion: Step,
}

impl Proof {
    pub fn is_of_mine(&self) -> bool {
        self.conclusion.safe.is_empty()
    }

    /// The cell that it is about.
    pub fn subject(&self) -> Cell {
        let Step { safe, mines, .. } = &self.conclusion;
        safe.iter().chain(mines).next().copied().unwrap_or_default()
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.groundwork.iter().chain([&self.conclusion])
    }

    /// The steps whose clues are pointed out. The mine total counts on every located mine, and the clues that prove
    /// those would bury the point.
    pub fn chief_steps(&self) -> impl Iterator<Item = &Step> {
        let is_total = matches!(self.conclusion.reason, Reason::Total { .. });
        self.steps().skip(if is_total { self.groundwork.len() } else { 0 })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub reason: Reason,
    /// The mines that this step counts on, which earlier steps have proved: those beside its clues, or for the mine
    /// total all of them.
    pub known: Vec<Cell>,
    /// What this step proves.
    pub mines: Vec<Cell>,
    pub safe: Vec<Cell>,
}

/// From the simplest to the hardest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// Either the `known` mines satisfy the clue, so its other hidden neighbours are `safe`,
    /// or it has only as many hidden neighbours as its number, so they are `mines`.
    OneClue { clue: Cell },
    /// Beyond the `known` mines, `needy` lacks `needs` and `other` lacks `allows`. The cells that they share can hold
    /// only `allows`, which `needy` cannot do without. So the cells that only `needy` touches (if any) are `mines`,
    /// and those that only `other` touches (if any) are `safe`.
    TwoClues { needy: Cell, needs: u8, other: Cell, allows: u8 },
    /// Every way to satisfy these clues together leaves the cells `safe`, or `mines`.
    Clues { clues: Vec<Cell> },
    /// Every way to satisfy these clues with the `left` mines that are not `known` leaves the cells `safe`, or `mines`.
    /// With no clues, the count alone does.
    Total { clues: Vec<Cell>, left: usize },
}

impl Reason {
    /// The open cells to mark on the board.
    pub fn clues(&self) -> Vec<Cell> {
        match self {
            Self::OneClue { clue } => vec![*clue],
            Self::TwoClues { needy, other, .. } => vec![*needy, *other],
            Self::Clues { clues } | Self::Total { clues, .. } => clues.clone(),
        }
    }
}
