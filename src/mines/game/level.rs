//! The named sizes, and the keys under which records are kept.

use super::recipe::{Recipe, grade_word};
use crate::mines::rules::{Grade, Mode, Size, Spec};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// Its name in links and in storage.
    pub slug: &'static str,
    pub width: usize,
    pub height: usize,
    pub mines: usize,
}

/// Every past and future daily puzzle depends on these figures.
pub const DAILY: Level = Level { slug: "daily", width: 16, height: 16, mines: 50 };

impl Level {
    pub const CLASSIC: Self = Self { slug: "classic", width: 20, height: 20, mines: 50 };
    pub const BEGINNER: Self = Self { slug: "beginner", width: 9, height: 9, mines: 10 };
    pub const INTERMEDIATE: Self = Self { slug: "intermediate", width: 16, height: 16, mines: 40 };
    pub const EXPERT: Self = Self { slug: "expert", width: 30, height: 16, mines: 99 };
    pub const ALL: [Self; 4] = [Self::CLASSIC, Self::BEGINNER, Self::INTERMEDIATE, Self::EXPERT];

    pub fn of(spec: &Spec) -> Option<Self> {
        Self::of_shape(spec.size, spec.mines)
    }

    pub fn of_shape(size: Size, mines: usize) -> Option<Self> {
        let shape = (size.width(), size.height(), mines);
        Self::ALL.into_iter().find(|level| (level.width, level.height, level.mines) == shape)
    }

    pub fn spec(self, mode: Mode, seed: u64) -> Spec {
        Spec::new(self.width, self.height, self.mines, mode, None, seed).unwrap_or_else(|_| unreachable!())
    }
}

/// The next named level, with the same rules. `None` after Expert or a size of the player's own.
pub fn step_up(Recipe { spec, grade }: Recipe) -> Option<Recipe> {
    let harder = Level::of(&spec).and_then(|level| match level {
        Level::CLASSIC | Level::BEGINNER => Some(Level::INTERMEDIATE),
        Level::INTERMEDIATE => Some(Level::EXPERT),
        _ => None,
    })?;
    Some(Recipe { spec: Spec { first: spec.first, ..harder.spec(spec.mode, spec.seed) }, grade })
}

/// Like `expert`, `expert-noguess`, `expert-deep` or `12x10-20`.
pub fn records_key(recipe @ Recipe { spec, .. }: Recipe) -> String {
    let custom = || format!("{}x{}-{}", spec.size.width(), spec.size.height(), spec.mines);
    let shape = Level::of(&spec).map_or_else(custom, |level| level.slug.to_owned());
    shape + if spec.mode == Mode::NoGuess { "-" } else { "" } + recipe.logic_word()
}

/// The reverse of `records_key`, with a seed of 0.
pub fn recipe_of_key(key: &str) -> Option<Recipe> {
    let (shape, logic) = key.rsplit_once('-').unwrap_or_default();
    let grade = Grade::ALL.into_iter().find(|&grade| grade_word(grade) == logic);
    let is_no_guess = grade.is_some() || logic == "noguess";
    let spec = if is_no_guess { spec_of_shape(shape, Mode::NoGuess) } else { spec_of_shape(key, Mode::Classic) };
    Some(Recipe { spec: spec?, grade })
}

fn spec_of_shape(shape: &str, mode: Mode) -> Option<Spec> {
    if let Some(level) = Level::ALL.into_iter().find(|level| level.slug == shape) {
        return Some(level.spec(mode, 0));
    }
    let (width, rest) = shape.split_once('x')?;
    let (height, mines) = rest.split_once('-')?;
    Spec::new(width.parse().ok()?, height.parse().ok()?, mines.parse().ok()?, mode, None, 0).ok()
}
