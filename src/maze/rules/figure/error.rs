//! Why the parameters of a link give no generated maze.

use crate::base::link::BadParam;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SpecError {
    Param(BadParam),
    /// The word has this sign, which has no glyph.
    Letter(char),
    /// It has no letter, or more than `Word::MOST_LETTERS`.
    WordLength,
    /// `picture` holds no stencil, or a blank one.
    Picture,
}

impl From<BadParam> for SpecError {
    fn from(param: BadParam) -> Self {
        Self::Param(param)
    }
}
