//! What a game starts from.

use std::rc::Rc;

use super::field::Field;
use super::level::DAILY;
use crate::base::calendar::Day;
use crate::base::random::Random;
use crate::mines::rules::{Cell, Layout, Mode, Position, Spec};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// The mines are laid at the first click.
    Seeded(Spec),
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
        Self { source: Source::Seeded(spec), start: Some(random.index(spec.size.cells())) }
    }

    pub fn spec(&self) -> Option<&Spec> {
        if let Source::Seeded(spec) = &self.source { Some(spec) } else { None }
    }

    pub fn is_analysis(&self) -> bool {
        matches!(self.source, Source::Clues(_))
    }

    /// The field before any click, the given start included.
    pub fn field(&self) -> Field {
        match &self.source {
            Source::Seeded(spec) => Field::unlaid(spec.size, spec.mines),
            Source::Exact(layout) => Field::of(layout),
            Source::Clues(position) => Field::showing(position),
        }
    }
}

impl From<Spec> for Setup {
    fn from(spec: Spec) -> Self {
        Self { source: Source::Seeded(spec), start: None }
    }
}
