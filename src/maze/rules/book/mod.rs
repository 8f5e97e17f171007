//! What Print makes: loose worksheets, or a book whose mazes get harder. And its link.

mod mazes;
mod pages;
mod slot;
mod wording;

use serde::{Deserialize, Serialize};

pub use self::slot::Cautions;
pub use self::wording::Wording;
use super::figure::Outline;
use super::grid::Shape;
use super::setup::Setup;
use super::worksheet::Worksheets;
use crate::base::link::{BadParam, Params};

/// In a list of outlines, the whole grid.
pub const BOX: &str = "box";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Book {
    pub sheets: Worksheets,
    /// `None` for loose sheets, whose mazes are all of one kind.
    pub range: Option<Range>,
    /// Whether each maze has the QR code of its link.
    pub has_codes: bool,
}

/// The kinds that a book's mazes take in turn. The figure of the sheets' own maze, if it has one, is among them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Range {
    /// With none, the grid of the sheets' own maze.
    pub grids: Vec<Shape>,
    /// `None` is the box.
    pub outlines: Vec<Option<Outline>>,
}

impl From<Worksheets> for Book {
    fn from(sheets: Worksheets) -> Self {
        Self { sheets, range: None, has_codes: false }
    }
}

impl Book {
    pub fn from_params(params: &Params, spare_seed: u64) -> Result<Self, BadParam> {
        let is_set = |name| params.number(name, 0..=1).map(|number| number == Some(1));
        let named = Outline::named().map(|(name, outline)| (name, Some(outline)));
        let outlines: Vec<_> = [(BOX, None)].into_iter().chain(named).collect();
        let range =
            Range { grids: list(params, "grids", &Shape::NAMED)?, outlines: list(params, "outlines", &outlines)? };
        Ok(Self {
            sheets: Worksheets::from_params(params, spare_seed)?,
            range: is_set("book")?.then_some(range),
            has_codes: is_set("qr")?,
        })
    }

    pub fn params(&self) -> Params {
        let mut params = self.sheets.params();
        if let Some(Range { grids, outlines }) = &self.range {
            let grids: Vec<_> = grids.iter().map(|grid| grid.name()).collect();
            let outlines: Vec<_> = outlines.iter().map(|outline| outline.map_or(BOX, Outline::name)).collect();
            params = params.with("book", "1").with("grids", grids.join(",")).with("outlines", outlines.join(","));
        }
        if self.has_codes { params.with("qr", "1") } else { params }
    }

    /// Whether this maze is printed. It goes by the seeds, and so makes no maze.
    pub fn holds(&self, setup: &Setup) -> bool {
        self.range.is_none() && self.sheets.holds(setup)
    }
}

/// The options that a parameter names with commas between, in their own order and each once.
fn list<T: Copy + PartialEq>(
    params: &Params,
    name: &'static str,
    options: &[(&'static str, T)],
) -> Result<Vec<T>, BadParam> {
    let mut named = Vec::new();
    for word in params.get(name).unwrap_or_default().split(',').filter(|word| !word.trim().is_empty()) {
        named.extend(Params::default().with(name, word).choice(name, options)?);
    }
    Ok(options.iter().map(|option| option.1).filter(|option| named.contains(option)).collect())
}
