//! What a maze can fill. All are drawn here with plain arithmetic, so a link needs no font and no image decoder.

mod error;
mod glyphs;
mod outline;
mod stencil;
mod tracing;
mod word;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

pub use self::error::SpecError;
pub use self::outline::Outline;
pub use self::stencil::Stencil;
pub use self::tracing::trace;
pub use self::word::Word;
use crate::base::camera::Point;
use crate::base::link::Params;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Figure {
    Outline(Outline),
    Word(Word),
    /// Traced from the player's picture, or painted.
    Picture(Stencil),
}

impl Figure {
    /// A link with several takes the first.
    pub const PARAMS: [&'static str; 3] = ["outline", "word", "picture"];

    pub fn from_params(params: &Params) -> Result<Option<Self>, SpecError> {
        if let Some(outline) = params.choice("outline", &Outline::named())? {
            return Ok(Some(Self::Outline(outline)));
        }
        if let Some(word) = params.get("word") {
            return Word::new(word).map(|word| Some(Self::Word(word)));
        }
        let picture = |text| Stencil::from_text(text).map(Self::Picture).ok_or(SpecError::Picture);
        params.get("picture").map(picture).transpose()
    }

    /// Its parameter's name and value.
    pub fn param(&self) -> (&'static str, String) {
        match self {
            Self::Outline(outline) => ("outline", outline.name().to_owned()),
            Self::Word(word) => ("word", word.text().to_owned()),
            Self::Picture(stencil) => ("picture", stencil.to_text()),
        }
    }

    /// An outline's name, `word` or `picture`.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Outline(outline) => outline.name(),
            Self::Word(_) => "word",
            Self::Picture(_) => "picture",
        }
    }

    /// The least size, in squares, at which it can be recognised. It has the figure's proportions.
    pub fn least_extent(&self) -> Point {
        match self {
            Self::Outline(outline) => outline.least_extent(),
            Self::Word(word) => word.least_extent(),
            Self::Picture(stencil) => stencil.least_extent(),
        }
    }

    /// Stretched to so many pixels. A picture keeps its own.
    pub fn stencil(&self, width: usize, height: usize) -> Cow<'_, Stencil> {
        match self {
            Self::Outline(outline) => Cow::Owned(outline.stencil(width, height)),
            Self::Word(word) => Cow::Owned(word.stencil(width, height)),
            Self::Picture(stencil) => Cow::Borrowed(stencil),
        }
    }
}
