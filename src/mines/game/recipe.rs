//! What a seeded board is made from.

use crate::mines::rules::{Grade, Mode, Spec};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub spec: Spec,
    /// The logic that a no-guess board needs. With `None`, it needs at most two clues at a time and the mine total.
    pub grade: Option<Grade>,
}

impl From<Spec> for Recipe {
    fn from(spec: Spec) -> Self {
        Self { spec, grade: None }
    }
}

impl Recipe {
    #[must_use]
    pub fn seeded(self, seed: u64) -> Self {
        Self { spec: Spec { seed, ..self.spec }, ..self }
    }

    /// Its grade or `noguess`, in titles and in the keys of records. Empty for a classic board.
    pub fn logic_word(self) -> &'static str {
        self.grade.map_or(if self.spec.mode == Mode::NoGuess { "noguess" } else { "" }, grade_word)
    }
}

/// Its name in links and in storage.
pub fn grade_word(grade: Grade) -> &'static str {
    match grade {
        Grade::Basic => "basic",
        Grade::Patterns => "patterns",
        Grade::Deep => "deep",
    }
}
