//! A closing page cannot wait for a transaction, so it leaves its waiting changes in a note for the next page.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::saves::change::Change;
use crate::saves::document;
use crate::saves::tab::Tab;

#[derive(Default)]
pub struct Notes {
    pub is_closing: Cell<bool>,
    /// The names of the notes whose changes are waiting here.
    covered: RefCell<Vec<String>>,
}

impl Notes {
    /// The changes in the notes that are new to this page.
    pub fn collect(&self, tab: &dyn Tab) -> Vec<Rc<Change>> {
        let (mut changes, mut covered) = (Vec::new(), self.covered.borrow_mut());
        for (name, text) in tab.notes() {
            if let (false, Ok(noted)) = (covered.contains(&name), document::decode::<Vec<Rc<Change>>>(&text)) {
                changes.extend(noted);
                covered.push(name);
            }
        }
        changes
    }

    /// A note goes only once its changes are stored, or are in this page's own note.
    pub fn update(&self, tab: &dyn Tab, writer: u64, waiting: &[Rc<Change>]) {
        self.replace(tab, writer, waiting, self.is_closing.get());
    }

    /// For when a game has been taken out of `waiting`, and so must be in no note.
    pub fn rewrite(&self, tab: &dyn Tab, writer: u64, waiting: &[Rc<Change>]) {
        let has_notes = !self.covered.borrow().is_empty();
        self.replace(tab, writer, waiting, has_notes);
    }

    fn replace(&self, tab: &dyn Tab, writer: u64, waiting: &[Rc<Change>], leaves_note: bool) {
        let own = (leaves_note && !waiting.is_empty()).then(|| writer.to_string());
        let is_noted = own.as_ref().is_some_and(|own| tab.set_note(own, Some(&document::encode(&waiting))));
        if is_noted || waiting.is_empty() {
            for name in self.covered.replace(own.iter().cloned().collect()) {
                if Some(&name) != own.as_ref() {
                    tab.set_note(&name, None);
                }
            }
        }
    }
}
