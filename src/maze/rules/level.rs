//! The named levels, and the daily maze.

use super::carve::Algorithm;
use super::grid::{Design, Grid, Shape};
use super::spec::Spec;
use crate::base::calendar::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
    Huge,
}

impl Level {
    pub const NAMED: [(&'static str, Self); 5] = [
        Self::Easy.with_name(),
        Self::Medium.with_name(),
        Self::Hard.with_name(),
        Self::Expert.with_name(),
        Self::Huge.with_name(),
    ];

    /// The name in links. Each is listed in `NAMED` too, from which links are read.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Huge => "huge",
        }
    }

    const fn with_name(self) -> (&'static str, Self) {
        (self.name(), self)
    }

    /// The shapes have about as many cells as each other, and are about as wide as they are high.
    pub fn spec(self, shape: Shape, seed: u64) -> Spec {
        let ([square, hex, triangle], rings, algorithm) = match self {
            Self::Easy => ([(8, 8), (8, 7), (11, 6)], 5, Algorithm::Backtracker),
            Self::Medium => ([(16, 16), (17, 15), (21, 12)], 9, Algorithm::Backtracker),
            Self::Hard => ([(30, 30), (32, 28), (39, 23)], 17, Algorithm::Wilson),
            Self::Expert => ([(50, 50), (54, 46), (65, 38)], 28, Algorithm::Wilson),
            Self::Huge => ([(1000, 1000), (340, 294), (415, 240)], 187, Algorithm::Wilson),
        };
        let (width, height) = match shape {
            Shape::Square => square,
            Shape::Hex => hex,
            Shape::Triangle => triangle,
            Shape::Circle => (rings, rings),
        };
        Spec::plain(Grid::fitted(shape, width, height), algorithm, seed)
    }

    /// Like `spec`. A figure is as long as the level's grid, unless it needs more to be seen, or to be larger than at
    /// the level before.
    pub fn designed(self, shape: Shape, design: Design, seed: u64) -> Spec {
        const GROWTH: [f64; 5] = [1.0, 1.5, 2.0, 3.0, 4.0];
        let plain = self.spec(shape, seed);
        let mut grid = plain.grid.with_design(design);
        if grid.design().figure.is_some() {
            // Hexagons and triangles give a figure a ragged edge.
            let growth = GROWTH[self as usize] + if shape == Shape::Square { 0.0 } else { 0.25 };
            let grown = grid.resized(0.0).extent().longer() * growth;
            grid = grid.resized(grid.extent().longer().floor().max(grown));
        }
        Spec { grid, ..plain }
    }

    /// The level with this maze's size and algorithm.
    pub fn of(spec: &Spec) -> Option<Self> {
        let (shape, design) = (spec.grid.shape(), spec.grid.design());
        Self::NAMED.into_iter().map(|(_, level)| level).find(|level| {
            level.spec(shape, 0).algorithm == spec.algorithm
                && level.designed(shape, design.clone(), 0).grid == spec.grid
        })
    }
}

pub fn daily(day: Day) -> Spec {
    Spec::plain(Grid::fitted(Shape::Square, 20, 20), Algorithm::HuntAndKill, day.seed())
}

/// In a `records_name`, what stands before the kind of a figure, which comes last.
pub const IN_FIGURE: &str = "-in-";

/// The name under which results are kept. Mazes share one when they differ only by seed, word or picture.
pub fn records_name(spec: &Spec) -> String {
    let mut name = match Level::of(spec) {
        Some(level) => level.name().to_owned(),
        None => format!("{}x{}-{}", spec.grid.width(), spec.grid.height(), spec.algorithm.name()),
    };
    if let Some(shape) = spec.grid.shape().name_unless_default() {
        name = format!("{name}-{shape}");
    }
    for (extra, value) in spec.extras() {
        name = if value == 1 { format!("{name}-{extra}") } else { format!("{name}-{extra}{value}") };
    }
    if let Some(figure) = &spec.grid.design().figure {
        name.extend([IN_FIGURE, figure.kind()]);
    }
    name
}

/// The kind of maze that a `records_name` without a figure stands for, with the seed 0.
pub fn from_records_name(name: &str) -> Option<Spec> {
    let (size, rest) = name.split_once('-').unwrap_or((name, ""));
    let words = || rest.split('-');
    let shape = Shape::NAMED.into_iter().find(|(shape, _)| words().any(|word| word == *shape));
    let shape = shape.map_or(Shape::Square, |(_, shape)| shape);
    let plain = match Level::NAMED.into_iter().find(|&(level, _)| level == size) {
        Some((_, level)) => level.spec(shape, 0),
        None => {
            let (width, height) = size.split_once('x')?;
            let (_, algorithm) = Algorithm::NAMED.into_iter().find(|(algorithm, _)| rest.starts_with(algorithm))?;
            Spec::plain(Grid::new(shape, width.parse().ok()?, height.parse().ok()?).ok()?, algorithm, 0)
        }
    };
    let extra = |name| words().find_map(|word| word.strip_prefix(name)).map_or(0, |value| value.parse().unwrap_or(1));
    let grid = plain.grid.with_design(Design { figure: None, weave: extra("weave") });
    let (fog, timed) = (extra("fog") > 0, extra("timed") > 0);
    let spec = Spec { grid, loops: extra("loops"), keys: extra("keys"), fog, timed, ..plain };
    // The reading above passes over whatever it does not know.
    (records_name(&spec) == name).then_some(spec)
}
