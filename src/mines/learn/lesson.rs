//! The lessons, and which of them a proof belongs to.

use serde::{Deserialize, Serialize};

use crate::mines::rules::{Cell, Position, Proof, Reason, Step};

/// The numbers are those in the stored progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lesson {
    Numbers = 1,
    Flags = 2,
    Chords = 3,
    OneOne = 4,
    OneTwo = 5,
    OneTwoOne = 6,
    OneTwoTwoOne = 7,
    Reducing = 8,
    Chains = 9,
    Total = 10,
    Guess = 11,
    /// Any of those from 1-1 to the mine total, unnamed.
    Mixed = 12,
}

/// What a drill asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Any provably safe cell.
    Open,
    /// Every provable mine.
    Flag,
    Chord,
    /// A cell with the lowest chance of a mine.
    Guess,
}

impl Lesson {
    /// In the order in which they are taught.
    pub const ALL: [Self; 12] = [
        Self::Numbers,
        Self::Flags,
        Self::Chords,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Reducing,
        Self::Chains,
        Self::Total,
        Self::Guess,
        Self::Mixed,
    ];

    /// Its name in links.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Numbers => "numbers",
            Self::Flags => "flags",
            Self::Chords => "chords",
            Self::OneOne => "one-one",
            Self::OneTwo => "one-two",
            Self::OneTwoOne => "one-two-one",
            Self::OneTwoTwoOne => "one-two-two-one",
            Self::Reducing => "reducing",
            Self::Chains => "chains",
            Self::Total => "total",
            Self::Guess => "guess",
            Self::Mixed => "mixed",
        }
    }

    pub fn task(self) -> Task {
        match self {
            Self::Flags => Task::Flag,
            Self::Chords => Task::Chord,
            Self::Guess => Task::Guess,
            _ => Task::Open,
        }
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.into_iter().skip_while(|&lesson| lesson != self).nth(1)
    }

    /// The one that teaches the proof's hardest step.
    pub fn of_proof(position: &Position, proof: &Proof) -> Self {
        let lessons = proof.chief_steps().map(|step| Self::of_step(position, step));
        match lessons.max_by_key(|&lesson| lesson as u8) {
            Some(Self::Flags) if !proof.is_of_mine() => Self::Numbers,
            lesson => lesson.unwrap_or(Self::Numbers),
        }
    }

    pub(super) fn of_step(position: &Position, step: &Step) -> Self {
        match step.reason {
            Reason::OneClue { .. } if step.safe.is_empty() => Self::Flags,
            Reason::OneClue { .. } => Self::Numbers,
            Reason::TwoClues { .. } if !step.known.is_empty() => Self::Reducing,
            Reason::TwoClues { needs, allows, .. } if needs == allows => Self::OneOne,
            Reason::TwoClues { needy, other, .. } => match line(position, other, needy) {
                [Some(1), Some(2), Some(1), _] => Self::OneTwoOne,
                [Some(1), Some(2), Some(2), Some(1)] => Self::OneTwoTwoOne,
                _ => Self::OneTwo,
            },
            Reason::Clues { .. } => Self::Chains,
            Reason::Total { .. } => Self::Total,
        }
    }
}

/// The numbers from `first` through `second` and on, if those two are side by side.
pub(super) fn line(position: &Position, first: Cell, second: Cell) -> [Option<u8>; 4] {
    let size = position.size();
    let ((x, y), (next_x, next_y)) = (size.xy(first), size.xy(second));
    let is_beside = x.abs_diff(next_x) + y.abs_diff(next_y) == 1;
    [0, 1, 2, 3].map(|steps| {
        let along = |from: usize, next: usize| (from + steps * next).checked_sub(steps * from);
        position.clue(size.cell(along(x, next_x)?, along(y, next_y)?).filter(|_| is_beside)?)
    })
}
