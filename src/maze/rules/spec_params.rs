//! A generated maze as the parameters of a link.

use super::carve::Algorithm;
use super::figure::{Figure, SpecError};
use super::grid::{Design, Grid, MAX_LENGTH, MIN_LENGTH, Shape};
use super::level::Level;
use super::locks::MAX_KEYS;
use super::spec::Spec;
use crate::base::link::{Allowed, BadParam, Params};

impl Spec {
    pub const PARAMS: [&'static str; 11] =
        ["w", "h", "algo", "seed", "grid", "loops", "keys", "fog", "timed", "level", "gen"];

    /// Whether a link has any of `PARAMS`, a figure or a weave.
    pub fn is_in(params: &Params) -> bool {
        params.has_any(&Self::PARAMS) || params.has_any(&Figure::PARAMS) || params.has_any(&["weave"])
    }

    /// Like `read`, but of a word or a picture it tells only that it is bad.
    pub fn from_params(params: &Params, spare_seed: u64) -> Result<Self, BadParam> {
        let unnamed = |name| BadParam { name, allowed: Allowed::OneOf(Vec::new()) };
        Self::read(params, spare_seed).map_err(|error| match error {
            SpecError::Param(param) => param,
            SpecError::Letter(_) | SpecError::WordLength => unnamed("word"),
            SpecError::Picture => unnamed("picture"),
        })
    }

    /// What the link leaves out comes from its `level`, and the seed from `spare_seed`.
    pub fn read(params: &Params, spare_seed: u64) -> Result<Self, SpecError> {
        params.number("gen", 1..=1)?;
        let small = |name, max: u8| params.number(name, 0..=max.into()).map(|number| number.unwrap_or(0) as u8);
        let design = Design { figure: Figure::from_params(params)?, weave: small("weave", 100)? };
        let shape = params.choice("grid", design.shapes())?.unwrap_or(Shape::Square);
        let level = params.choice("level", &Level::NAMED)?.unwrap_or(Level::Medium).designed(shape, design, spare_seed);
        let grid = read_size(params, &level.grid)?;
        Ok(Self {
            algorithm: params.choice("algo", Algorithm::offered_on(&grid))?.unwrap_or(level.algorithm),
            grid,
            loops: small("loops", 100)?,
            keys: small("keys", MAX_KEYS)?,
            fog: small("fog", 1)? == 1,
            timed: small("timed", 1)? == 1,
            seed: params.seed()?.unwrap_or(spare_seed),
        })
    }

    pub fn params(&self) -> Params {
        let mut params = Params::default();
        if self.grid.shape().has_width() {
            params = params.with("w", self.grid.width());
        }
        params = params.with("h", self.grid.height()).with("algo", self.algorithm.name()).with("seed", self.seed);
        if let Some(shape) = self.grid.shape().name_unless_default() {
            params = params.with("grid", shape);
        }
        if let Some((name, value)) = self.grid.design().figure.as_ref().map(Figure::param) {
            params = params.with(name, value);
        }
        for (name, value) in self.extras() {
            params = params.with(name, usize::from(value));
        }
        params
    }
}

impl Design {
    /// The shapes that allow all of it.
    pub fn shapes(&self) -> &'static [(&'static str, Shape)] {
        match self {
            Self { weave: 1.., .. } => &Shape::NAMED[..=Shape::Square as usize],
            Self { figure: Some(_), .. } => &Shape::NAMED[..Shape::Circle as usize],
            Self { figure: None, .. } => &Shape::NAMED,
        }
    }
}

/// `usual`, with the link's own width and height.
fn read_size(params: &Params, usual: &Grid) -> Result<Grid, BadParam> {
    let (shape, design) = (usual.shape(), usual.design());
    let length = |name, max: usize| Ok(params.number(name, MIN_LENGTH as u64..=max as u64)?.map(|n| n as usize));
    let width = if shape.has_width() { length("w", MAX_LENGTH)? } else { None };
    let height = length("h", shape.max_height(width.unwrap_or(usual.width())))?;
    let sized = |width, height| Grid::fitted(shape, width, height).with_design(design.clone());
    Ok(match (width, height, &design.figure) {
        // A figure's proportions give the other length.
        (Some(width), None, Some(_)) => sized(width, MAX_LENGTH).cropped(),
        (None, Some(height), Some(_)) => sized(shape.max_height(height), height).cropped(),
        _ => sized(width.unwrap_or(usual.width()), height.unwrap_or(usual.height())),
    })
}
