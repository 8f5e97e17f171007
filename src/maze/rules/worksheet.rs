//! A set of mazes to print, and its link. `book` lays out its pages.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::level::Level;
use super::puzzle::Puzzle;
use super::setup::Setup;
use super::spec::Spec;
use crate::base::link::{Allowed, BadParam, Params};
use crate::base::random::Random;
use crate::base::sheet::clean_title;
pub use crate::base::sheet::{MAX_TITLE, PAPERS, Paper};

/// The parameter that makes a link one to worksheets, not to a game.
pub const COUNT_PARAM: &str = "print";
pub const MAX_COUNT: usize = 100;
/// With more cells than this, a corridor on a whole page is too narrow for a pencil.
pub const MAX_CELLS: usize = 10_000;
pub const USUAL_TITLE: &str = "Mazes";
pub const PER_PAGE: [(&str, u8); 4] = [("1", 1), ("2", 2), ("4", 4), ("6", 6)];
/// Each thickness in millimetres, and in hundredths of one.
pub const LINES: [(&str, u8); 5] = [("0.25", 25), ("0.5", 50), ("0.75", 75), ("1", 100), ("1.5", 150)];

pub struct Maze {
    pub puzzle: Puzzle,
    /// `None` if no seed gives it.
    pub spec: Option<Spec>,
}

/// Mazes of this kind are so small that only this many different ones were found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TooFew(pub usize);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worksheets {
    /// The first maze. The seeds of the others are drawn from its seed.
    pub spec: Spec,
    /// A maze that no seed gives, printed alone in place of the set. No link holds it.
    pub given: Option<Rc<Setup>>,
    pub count: usize,
    pub per_page: u8,
    pub paper: Paper,
    /// The thickness of the walls, in hundredths of a millimetre.
    pub line: u8,
    pub title: String,
    /// Whether pages with the solutions follow.
    pub answers: bool,
}

impl Worksheets {
    /// One sheet with this maze, or with the largest level that can be printed.
    pub fn of(mut spec: Spec) -> Self {
        let mut smaller = [Level::Expert, Level::Hard, Level::Medium, Level::Easy].into_iter();
        while spec.grid.cells() > MAX_CELLS
            && let Some(level) = smaller.next()
        {
            spec = level.designed(spec.grid.shape(), spec.grid.design().clone(), spec.seed);
        }
        Self {
            spec: spec.on_paper(),
            given: None,
            count: 1,
            per_page: 1,
            paper: Paper::A4,
            line: 50,
            title: USUAL_TITLE.to_owned(),
            answers: true,
        }
    }

    pub fn from_params(params: &Params, spare_seed: u64) -> Result<Self, BadParam> {
        let spec = Spec::from_params(params, spare_seed)?;
        if spec.grid.cells() > MAX_CELLS {
            let rows = (0..spec.grid.height()).take_while(|&row| spec.grid.row_start(row + 1) <= MAX_CELLS).count();
            return Err(BadParam { name: "h", allowed: Allowed::Range(2..=rows as u64) });
        }
        let usual = Self::of(spec);
        Ok(Self {
            count: params.number(COUNT_PARAM, 1..=MAX_COUNT as u64)?.map_or(usual.count, |count| count as usize),
            per_page: params.choice("per", &PER_PAGE)?.unwrap_or(usual.per_page),
            paper: params.choice("paper", &PAPERS)?.unwrap_or(usual.paper),
            line: params.choice("line", &LINES)?.unwrap_or(usual.line),
            title: clean_title(params.get("title").unwrap_or(&usual.title)),
            answers: params.number("answers", 0..=1)?.map_or(usual.answers, |answers| answers == 1),
            spec: usual.spec,
            given: None,
        })
    }

    pub fn params(&self) -> Params {
        let line = LINES.iter().find(|(_, line)| *line == self.line).map_or("", |(name, _)| name);
        let layout = self.spec.params().with(COUNT_PARAM, self.count).with("per", usize::from(self.per_page));
        let look = layout.with("paper", self.paper.name()).with("line", line);
        look.with("answers", usize::from(self.answers)).with("title", &self.title)
    }

    /// Whether this maze is one of the set. It goes by the seeds, and so makes no maze.
    pub fn holds(&self, setup: &Setup) -> bool {
        if let Some(given) = &self.given {
            return **given == *setup;
        }
        let Some(spec) = setup.spec().map(Spec::on_paper) else { return false };
        let seed = spec.seed;
        Spec { seed: self.spec.seed, ..spec } == self.spec && self.seeds().take(self.count).any(|each| each == seed)
    }

    fn seeds(&self) -> impl Iterator<Item = u64> {
        let mut random = Random::new(self.spec.seed);
        std::iter::successors(Some(self.spec.seed), move |_| Some(random.next_u64()))
    }

    /// The mazes, no two with the same walls.
    pub fn puzzles(&self, progress: &mut dyn FnMut(u8)) -> Result<Vec<Puzzle>, TooFew> {
        Ok(self.mazes(progress)?.into_iter().map(|maze| maze.puzzle).collect())
    }

    pub(super) fn mazes(&self, progress: &mut dyn FnMut(u8)) -> Result<Vec<Maze>, TooFew> {
        match &self.given {
            Some(setup) => Ok(vec![Maze { puzzle: setup.build(&mut |_| {}).map_err(|_| TooFew(0))?, spec: None }]),
            None => self.distinct(&|_, seed| Spec { seed, ..self.spec.clone() }, progress),
        }
    }

    /// `count` different mazes. `spec_for` takes a maze's index and a seed.
    pub(super) fn distinct(
        &self,
        spec_for: &dyn Fn(usize, u64) -> Spec,
        progress: &mut dyn FnMut(u8),
    ) -> Result<Vec<Maze>, TooFew> {
        const REPEATS_ALLOWED: usize = 5000;
        let mut mazes: Vec<Maze> = Vec::new();
        for seed in self.seeds().take(self.count + REPEATS_ALLOWED) {
            let spec = spec_for(mazes.len(), seed);
            let is_new = |new: &Puzzle| mazes.iter().all(|old| old.puzzle.passages() != new.passages());
            let puzzle = spec.generate(&mut |_| {}).ok().filter(is_new);
            mazes.extend(puzzle.map(|puzzle| Maze { puzzle, spec: Some(spec) }));
            if mazes.len() == self.count {
                return Ok(mazes);
            }
            progress((mazes.len() * 50 / self.count) as u8);
        }
        Err(TooFew(mazes.len()))
    }
}
