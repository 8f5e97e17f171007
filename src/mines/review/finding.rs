//! What a review finds.

use serde::{Deserialize, Serialize};

use crate::base::stopwatch::Millis;
use crate::mines::learn::Lesson;
use crate::mines::rules::{Cell, Chance, Proof};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// In the order of play.
    pub findings: Vec<Finding>,
    /// The lesson whose findings cost most together, and the index of the worst of them.
    pub costliest: Option<(Lesson, usize)>,
    pub zini: usize,
    /// Whether some clicks were left unjudged, or some findings left out, for their number or their difficulty.
    pub is_partial: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// How many clicks came before the one that it is about.
    pub clicks: usize,
    pub cell: Cell,
    pub kind: Kind,
    /// What was there to find.
    pub proof: Option<Proof>,
    pub lesson: Option<Lesson>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    /// Another cell was provably safe, or this one provably a mine.
    NeedlessGuess {
        chance: Chance,
        is_fatal: bool,
    },
    /// `best` is the cell that a hint would have chosen.
    ForcedGuess {
        chance: Chance,
        is_fatal: bool,
        best: Cell,
        best_chance: Chance,
    },
    WrongFlag,
    /// So many clicks in a row changed nothing.
    WastedClicks(usize),
    Pause(Millis),
}

impl Kind {
    /// Whether both are the same kind, whatever their facts.
    pub fn is_like(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }

    pub fn is_fatal(self) -> bool {
        matches!(self, Self::NeedlessGuess { is_fatal: true, .. } | Self::ForcedGuess { is_fatal: true, .. })
    }
}

impl Finding {
    /// The chance of winning that it gave away, and then the time that it took.
    fn cost(&self) -> (f64, Millis) {
        match self.kind {
            Kind::NeedlessGuess { is_fatal: true, .. } => (1.0, 0),
            Kind::NeedlessGuess { chance, .. } => (chance.value(), 0),
            // Equal chances may differ in their last digits.
            Kind::ForcedGuess { chance, best_chance, .. } if chance.per_mille() > best_chance.per_mille() => {
                (chance.value() - best_chance.value(), 0)
            }
            Kind::Pause(length) => (0.0, length),
            Kind::ForcedGuess { .. } | Kind::WrongFlag | Kind::WastedClicks(_) => (0.0, 0),
        }
    }
}

/// See `Review::costliest`.
pub(super) fn costliest(findings: &[Finding]) -> Option<(Lesson, usize)> {
    let compare = |one: (f64, Millis), other: (f64, Millis)| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1));
    let costs = |lesson| {
        let own = findings.iter().enumerate().filter(move |(_, finding)| finding.lesson == Some(lesson));
        own.map(|(index, finding)| (index, finding.cost())).filter(|&(_, cost)| cost != (0.0, 0))
    };
    let sum = |lesson| costs(lesson).fold((0.0, 0), |sum, (_, cost)| (sum.0 + cost.0, sum.1 + cost.1));
    let lesson = Lesson::ALL.into_iter().max_by(|&one, &other| compare(sum(one), sum(other)))?;
    costs(lesson).max_by(|one, other| compare(one.1, other.1)).map(|(index, _)| (lesson, index))
}
