//! Which maze a game is played on.

use serde::{Deserialize, Serialize};

use super::drawing::Drawing;
pub use super::drawing::LinkError;
use super::grid::{Design, Shape};
use super::puzzle::{NoRoute, Puzzle};
use super::spec::Spec;
use super::{classic, level};
use crate::base::calendar::Day;
use crate::base::link::Params;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setup {
    Classic,
    Daily(Day),
    Generated(Spec),
    Imported(Drawing),
}

impl Setup {
    /// `None` if the link has no parameter of ours.
    pub fn from_link(params: &Params, spare_seed: u64) -> Result<Option<Self>, LinkError> {
        Ok(if params.get("walls").is_some() {
            Some(Self::Imported(Drawing::from_params(params)?))
        } else if Spec::is_in(params) {
            Some(Self::Generated(Spec::from_params(params, spare_seed)?))
        } else {
            None
        })
    }

    /// The parameters that give this maze on any day. The classic maze has a route of its own instead.
    pub fn link(&self) -> Option<Params> {
        match self {
            Self::Imported(drawing) => Some(drawing.params()),
            Self::Classic | Self::Daily(_) | Self::Generated(_) => self.spec().map(|spec| spec.params()),
        }
    }

    /// The form in a saved game.
    pub fn to_text(&self) -> String {
        match self {
            Self::Daily(day) => format!("daily={}", day.0),
            _ => self.link().map_or_else(|| "classic".to_owned(), |params| params.encode()),
        }
    }

    pub fn from_text(text: &str) -> Option<Self> {
        if text == "classic" {
            return Some(Self::Classic);
        }
        let params = Params::parse(text);
        if let Some(day) = params.number("daily", 0..=u32::MAX.into()).ok()? {
            return Some(Self::Daily(Day(day as u32)));
        }
        Self::from_link(&params, 0).ok()?.filter(|_| params.has_any(&["seed", "walls"]))
    }

    pub fn spec(&self) -> Option<Spec> {
        match self {
            Self::Daily(day) => Some(level::daily(*day)),
            Self::Generated(spec) => Some(spec.clone()),
            Self::Classic | Self::Imported(_) => None,
        }
    }

    /// The same for every game in the same walls. An imported maze sets no record, and so needs none.
    pub fn board_key(&self) -> Option<String> {
        match self {
            Self::Classic => Some(self.to_text()),
            _ => self.spec().map(|spec| spec.on_paper().params().encode()),
        }
    }

    pub fn shape(&self) -> Shape {
        match self {
            Self::Generated(spec) => spec.grid.shape(),
            Self::Classic | Self::Daily(_) | Self::Imported(_) => Shape::Square,
        }
    }

    /// `None` unless it is generated with a figure or a weave.
    pub fn design(&self) -> Option<&Design> {
        let Self::Generated(spec) = self else { return None };
        Some(spec.grid.design()).filter(|&design| *design != Design::default())
    }

    pub fn has_fog(&self) -> bool {
        matches!(self, Self::Generated(spec) if spec.fog)
    }

    pub fn is_timed(&self) -> bool {
        matches!(self, Self::Generated(spec) if spec.timed)
    }

    /// Whether it is built in a few milliseconds, and so needs no worker.
    pub fn is_small(&self) -> bool {
        const MOST_CELLS: usize = 3000;
        match self {
            Self::Classic | Self::Daily(_) => true,
            Self::Generated(spec) => spec.grid.cells() <= MOST_CELLS,
            Self::Imported(drawing) => drawing.grid().cells() <= MOST_CELLS,
        }
    }

    /// The name under which results are kept. Imported mazes are not comparable, so they have none.
    pub fn records_name(&self) -> Option<String> {
        match self {
            Self::Classic => Some("classic".to_owned()),
            Self::Daily(_) => Some("daily".to_owned()),
            Self::Generated(spec) => Some(level::records_name(spec)),
            Self::Imported(_) => None,
        }
    }

    pub fn build(&self, progress: &mut dyn FnMut(u8)) -> Result<Puzzle, NoRoute> {
        match self {
            Self::Classic => classic::drawing().solve(),
            Self::Daily(day) => level::daily(*day).generate(progress),
            Self::Generated(spec) => spec.generate(progress),
            Self::Imported(drawing) => drawing.solve(),
        }
    }
}
