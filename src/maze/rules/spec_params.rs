//! A generated maze as the parameters of a link.

use super::carve::Algorithm;
use super::grid::{Grid, MAX_LENGTH, MIN_LENGTH, Shape};
use super::level::Level;
use super::locks::MAX_KEYS;
use super::spec::Spec;
use crate::base::link::{BadParam, Params};

impl Spec {
    pub const PARAMS: [&'static str; 11] =
        ["w", "h", "algo", "seed", "grid", "loops", "keys", "fog", "timed", "level", "gen"];

    /// What the link leaves out comes from its `level`, and the seed from `spare_seed`.
    pub fn from_params(params: &Params, spare_seed: u64) -> Result<Self, BadParam> {
        params.number("gen", 1..=1)?;
        let shape = params.choice("grid", &Shape::NAMED)?.unwrap_or(Shape::Square);
        let level = params.choice("level", &Level::NAMED)?.unwrap_or(Level::Medium).spec(shape, spare_seed);
        let length = |name, max: usize| Ok(params.number(name, MIN_LENGTH as u64..=max as u64)?.map(|n| n as usize));
        let width = if shape.has_width() { length("w", MAX_LENGTH)? } else { None };
        let width = width.unwrap_or(level.grid.width());
        let height = length("h", shape.max_height(width))?.unwrap_or(level.grid.height());
        let small = |name, max: u8| Ok(params.number(name, 0..=u64::from(max))?.unwrap_or(0) as u8);
        Ok(Self {
            grid: Grid::fitted(shape, width, height),
            algorithm: params.choice("algo", Algorithm::offered(shape))?.unwrap_or(level.algorithm),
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
        for (name, value) in self.extras() {
            params = params.with(name, usize::from(value));
        }
        params
    }
}
