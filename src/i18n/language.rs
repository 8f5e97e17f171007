//! The languages that `locales/` has.

use super::codes::NEXT_MESSAGE;
use super::message::Message;
use super::messages::{FILES, LANGUAGES};

/// The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(u8);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len() as u8).map(Self)
    }

    pub fn of_tag(tag: &str) -> Option<Self> {
        Self::all().find(|language| language.tag() == tag)
    }

    /// Its index in `LANGUAGES` and `FILES`.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// As in `<html lang>`.
    pub fn tag(self) -> &'static str {
        LANGUAGES[self.index()].0
    }

    pub fn own_name(self) -> &'static str {
        LANGUAGES[self.index()].1
    }

    /// A message's pattern, for the site's builder and the tests. It links every text of every language.
    pub fn built_in(self, message: Message) -> &'static str {
        let (part, index) = message.place();
        FILES[self.index()][part].split(NEXT_MESSAGE).nth(index).unwrap_or_default()
    }
}
