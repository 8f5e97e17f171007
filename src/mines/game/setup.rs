//! What a game starts from.

use std::rc::Rc;

use super::field::Field;
use super::level::DAILY;
use super::recipe::Recipe;
use crate::base::calendar::Day;
use crate::base::random::Random;
use crate::mines::rules::{Cell, Layout, Mode, Position, Spec};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// The mines are laid at the first click.
    Seeded(Recipe),
    Exact(Rc<Layout>),
    /// A position to analyse. Its mines are unknown, so nothing can be opened.
    Clues(Rc<Position>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub source: Source,
    /// A safe cell that is opened for the player.
    pub start: Option<Cell>,
}

impl Setup {
    pub fn daily(day: Day) -> Self {
        let mut random = Random::new(day.seed());
        let spec = DAILY.spec(Mode::NoGuess, random.next_u64());
        Self { source: Source::Seeded(spec.into()), start: Some(random.index(spec.size.cells())) }
    }

    pub fn recipe(&self) -> Option<Recipe> {
        if let Source::Seeded(recipe) = self.source { Some(recipe) } else { None }
    }

    pub fn spec(&self) -> Option<Spec> {
        self.recipe().map(|recipe| recipe.spec)
    }

    pub fn is_analysis(&self) -> bool {
        matches!(self.source, Source::Clues(_))
    }

    /// The field before any click, the given start included.
    pub fn field(&self) -> Field {
        match &self.source {
            Source::Seeded(Recipe { spec, .. }) => Field::unlaid(spec.size, spec.mines),
            Source::Exact(layout) => Field::of(layout),
            Source::Clues(position) => Field::showing(position),
        }
    }
}

impl From<Recipe> for Setup {
    fn from(recipe: Recipe) -> Self {
        Self { source: Source::Seeded(recipe), start: None }
    }
}
