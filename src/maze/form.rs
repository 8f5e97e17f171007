//! The fields of the New maze and Print dialogs. They are held as the parameters of a link, so that a form and a link
//! are checked by the same rules.

use std::rc::Rc;

use super::rules::grid::Shape;
use super::rules::level::Level;
use super::rules::setup::Setup;
use super::rules::spec::Spec;
use super::rules::worksheet::{COUNT_PARAM, MAX_CELLS, Worksheets};
use crate::base::link::{BadParam, Params};

/// The switch that prints the maze being played. No link has it.
pub const OWN_MAZE: &str = "own";
/// The Print fields that stay as they were when another maze is played.
const PAGE_LAYOUT: [&str; 6] = [COUNT_PARAM, "per", "paper", "line", "title", "answers"];

/// The maze that a new one is modelled on. `seed` serves one that has none.
pub fn model(setup: &Setup, seed: u64) -> Spec {
    setup.spec().unwrap_or_else(|| Level::Medium.spec(setup.shape(), seed))
}

/// Whether Print offers this very maze. A generated one needs no offer, because it is the first of its set.
pub fn can_print_alone(setup: &Setup) -> bool {
    match setup {
        Setup::Classic => true,
        Setup::Imported(drawing) => drawing.grid().cells() <= MAX_CELLS,
        Setup::Daily(_) | Setup::Generated(_) => false,
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct NewGameForm {
    /// Each field's text, as typed.
    fields: Params,
    /// The maze that was being played when the fields were filled in.
    playing: Option<Rc<Setup>>,
}

impl NewGameForm {
    pub fn new(fields: Params, playing: &Rc<Setup>) -> Self {
        // A link leaves out a zero, which a field must show.
        Self { fields: fields.with("loops", "0"), playing: Some(Rc::clone(playing)) }
    }

    /// For another maze like the one being played.
    pub fn like(playing: &Rc<Setup>) -> Self {
        Self::new(model(playing, 0).params().without("seed"), playing)
    }

    /// For the maze being played, or mazes like it. If that maze has changed since the last time, only the page's
    /// layout is kept.
    #[must_use]
    pub fn for_printing(self, playing: &Rc<Setup>, seed: u64) -> Self {
        if self.playing.as_ref() == Some(playing) {
            return self;
        }
        let mut next = Self::new(Worksheets::of(model(playing, seed)).params().with(OWN_MAZE, "1"), playing);
        for name in PAGE_LAYOUT {
            if let Some(text) = self.fields.get_untrimmed(name) {
                next.set(name, text);
            }
        }
        next
    }

    pub fn text(&self, name: &str) -> &str {
        self.fields.get_untrimmed(name).unwrap_or_default()
    }

    pub fn set(&mut self, name: &str, text: &str) {
        self.fields = std::mem::take(&mut self.fields).without(name).with(name, text);
    }

    pub fn shape(&self) -> Shape {
        self.fields.choice("grid", &Shape::NAMED).ok().flatten().unwrap_or(Shape::Square)
    }

    /// `None` if the size or the algorithm is the player's own.
    pub fn level(&self) -> Option<Level> {
        Level::of(&self.spec(0).ok()?)
    }

    pub fn set_level(&mut self, level: Level, shape: Shape) {
        let Spec { grid, algorithm, .. } = level.spec(shape, 0);
        self.set("grid", shape.name());
        self.set("w", &grid.width().to_string());
        self.set("h", &grid.height().to_string());
        self.set("algo", algorithm.name());
    }

    /// Keeps the level, which gives each shape a size of its own.
    pub fn set_shape(&mut self, shape: Shape) {
        self.set_level(self.level().unwrap_or(Level::Medium), shape);
    }

    /// `seed` serves if that field is empty.
    pub fn spec(&self, seed: u64) -> Result<Spec, BadParam> {
        Spec::from_params(&self.params(), seed)
    }

    /// The maze being played, if it is to be printed in place of a set.
    pub fn own_maze(&self) -> Option<&Rc<Setup>> {
        self.playing.as_ref().filter(|playing| can_print_alone(playing) && self.text(OWN_MAZE) == "1")
    }

    pub fn worksheets(&self, seed: u64) -> Result<Worksheets, BadParam> {
        Ok(Worksheets { given: self.own_maze().cloned(), ..Worksheets::from_params(&self.params(), seed)? })
    }

    fn params(&self) -> Params {
        if self.text("seed").is_empty() { self.fields.clone().without("seed") } else { self.fields.clone() }
    }
}
