//! The language in use, and the texts that have arrived.

use std::cell::{Cell, RefCell};

use super::codes::NEXT_MESSAGE;
use super::language::Language;
use super::message::Message;
use super::messages::{LANGUAGES, PARTS};
use super::pattern::{self, Fact};

thread_local! {
    static LANGUAGE: Cell<Language> = Cell::default();
    /// For each language and each part, its messages. They are kept for as long as the page lives.
    static TEXTS: RefCell<[[Vec<&'static str>; PARTS.len()]; LANGUAGES.len()]> = RefCell::default();
}

pub fn language() -> Language {
    LANGUAGE.get()
}

pub(super) fn set_language(language: Language) {
    LANGUAGE.set(language);
}

pub(super) fn has(language: Language, part: usize) -> bool {
    TEXTS.with_borrow(|texts| !texts[language.index()][part].is_empty())
}

/// `None` if the file is not that part, as when a host answers with its not-found page.
pub(super) fn add(language: Language, part: usize, file: &'static str) -> Option<()> {
    let messages: Vec<_> = file.split(NEXT_MESSAGE).collect();
    (messages.len() == PARTS[part].1).then(|| TEXTS.with_borrow_mut(|texts| texts[language.index()][part] = messages))
}

impl Message {
    /// The words of a message that has no facts. `tests/locales` checks that no code runs before its texts are here.
    #[inline(never)]
    pub fn text(self) -> &'static str {
        let (part, index) = self.place();
        TEXTS.with_borrow(|texts| texts[language().index()][part].get(index).copied().unwrap_or_default())
    }

    #[inline(never)]
    pub fn filled(self, facts: &[&dyn Fact]) -> String {
        pattern::fill(self.text(), facts)
    }
}
