//! The fields of the New maze and Print dialogs. They are held as the parameters of a link, so that a form and a link
//! are checked by the same rules.

pub mod pad;
mod printing;

use std::rc::Rc;

pub use self::printing::{OWN_MAZE, Subject, can_print_alone};
use super::rules::book::BOX;
use super::rules::carve::Algorithm;
use super::rules::figure::{Figure, SpecError, Stencil};
use super::rules::grid::{Design, Grid, Shape};
use super::rules::level::Level;
use super::rules::setup::Setup;
use super::rules::spec::Spec;
use crate::base::link::Params;

/// The field that says which figure is chosen: `box`, an outline's name, or one of `OWN_FIGURES`. No link has it.
pub const FIGURE: &str = "figure";
/// Each is also the name of the field that holds that figure, whether or not it is the one chosen.
pub const OWN_FIGURES: [&str; 3] = ["word", "picture", "painted"];
/// The fields that a level fills in.
const SIZE: [&str; 3] = ["w", "h", "algo"];

/// The maze that a new one is modelled on. `seed` serves one that has none.
pub fn model(setup: &Setup, seed: u64) -> Spec {
    setup.spec().unwrap_or_else(|| Level::Medium.spec(setup.shape(), seed))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormError {
    Spec(SpecError),
    /// The figure needs at least this grid.
    TooFine(Grid),
    /// At the chosen level, the figure has more cells than can be printed.
    TooLargeForPaper,
}

impl<E: Into<SpecError>> From<E> for FormError {
    fn from(error: E) -> Self {
        Self::Spec(error.into())
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct NewGameForm {
    /// Each field's text, as typed.
    fields: Params,
    /// `None` if the size or the algorithm is the player's own.
    level: Option<Level>,
    /// The maze that was being played when the fields were filled in.
    playing: Option<Rc<Setup>>,
}

impl NewGameForm {
    /// `fields` are a link's, or those that `fields` gave.
    pub fn new(mut fields: Params, playing: &Rc<Setup>) -> Self {
        if fields.get(FIGURE).is_none() {
            fields = match Figure::from_params(&fields) {
                Ok(Some(Figure::Picture(stencil))) if stencil.width().max(stencil.height()) <= Stencil::PAD => {
                    fields.without("picture").with(FIGURE, "painted").with("painted", stencil.to_text())
                }
                Ok(Some(figure)) => fields.without("outline").with(FIGURE, figure.kind()),
                Ok(None) | Err(_) => fields.with(FIGURE, BOX),
            };
        }
        // A link leaves out a zero, which a field must show.
        for name in ["loops", "weave"] {
            fields = if fields.get(name).is_some() { fields } else { fields.with(name, "0") };
        }
        let mut form = Self { fields, level: None, playing: Some(Rc::clone(playing)) };
        form.find_level();
        form
    }

    /// For another maze like the one being played.
    pub fn like(playing: &Rc<Setup>) -> Self {
        Self::new(model(playing, 0).params().without("seed"), playing)
    }

    pub fn fields(&self) -> &Params {
        &self.fields
    }

    pub fn text(&self, name: &str) -> &str {
        self.fields.get_untrimmed(name).unwrap_or_default()
    }

    fn write(&mut self, name: &str, text: &str) {
        self.fields = std::mem::take(&mut self.fields).without(name).with(name, text);
    }

    /// Also changes whatever follows from it: a level's size follows the figure.
    pub fn set(&mut self, name: &str, text: &str) {
        self.write(name, text);
        if name == FIGURE && text != BOX && !self.shape().has_width() {
            self.set_shape(Shape::Square);
        } else if SIZE.contains(&name) {
            self.find_level();
        } else if name == FIGURE || OWN_FIGURES.contains(&name) {
            self.follow_design();
        }
        self.follow_in_print(name);
    }

    fn find_level(&mut self) {
        self.level = Spec::read(&self.params(), 0).ok().and_then(|spec| Level::of(&spec));
    }

    pub fn shape(&self) -> Shape {
        self.fields.choice("grid", &Shape::NAMED).ok().flatten().unwrap_or(Shape::Square)
    }

    /// `None` for the box, and for a word or a picture that is still missing or bad.
    pub fn figure(&self) -> Option<Figure> {
        Figure::from_params(&self.params()).ok()?
    }

    /// The algorithms that can fill the chosen grid and figure.
    pub fn algorithms(&self) -> &'static [(&'static str, Algorithm)] {
        Algorithm::offered_on(&self.grid_of(Level::Easy))
    }

    fn grid_of(&self, level: Level) -> Grid {
        level.designed(self.shape(), Design { figure: self.figure(), weave: 0 }, 0).grid
    }

    pub fn level(&self) -> Option<Level> {
        self.level
    }

    pub fn set_level(&mut self, level: Level) {
        self.level = Some(level);
        self.write("algo", level.spec(self.shape(), 0).algorithm.name());
        self.write_size(&self.grid_of(level));
    }

    fn write_size(&mut self, grid: &Grid) {
        self.write("w", &grid.width().to_string());
        self.write("h", &grid.height().to_string());
    }

    /// Takes the size that `FormError::TooFine` offers.
    pub fn set_size(&mut self, grid: &Grid) {
        self.write_size(grid);
        self.find_level();
    }

    /// Keeps the level, which gives each shape a size of its own, or else the size that was typed.
    pub fn set_shape(&mut self, shape: Shape) {
        self.write("grid", shape.name());
        if !shape.has_width() {
            self.write(FIGURE, BOX);
        }
        self.follow_design();
    }

    fn follow_design(&mut self) {
        match self.level {
            Some(level) => self.set_level(level),
            None if self.fields.choice("algo", self.algorithms()).is_err() => {
                self.write("algo", Algorithm::Wilson.name())
            }
            None => {}
        }
    }

    /// `seed` serves if that field is empty.
    pub fn spec(&self, seed: u64) -> Result<Spec, FormError> {
        let spec = Spec::read(&self.params(), seed)?;
        spec.grid.finer_for_figure().map_or(Ok(spec), |grid| Err(FormError::TooFine(grid)))
    }

    /// The link that the fields stand for.
    fn params(&self) -> Params {
        let mut params = OWN_FIGURES.iter().fold(self.fields.clone(), |params, name| params.without(name));
        if self.text("seed").is_empty() {
            params = params.without("seed");
        }
        if self.shape() != Shape::Square {
            params = params.without("weave");
        }
        match self.text(FIGURE) {
            BOX | "" => params,
            "painted" => {
                let painted = Stencil::from_text(self.text("painted")).and_then(|stencil| stencil.trimmed());
                params.with("picture", painted.map(|stencil| stencil.to_text()).unwrap_or_default())
            }
            own @ ("word" | "picture") => params.with(own, self.text(own)),
            outline => params.with("outline", outline),
        }
    }
}
