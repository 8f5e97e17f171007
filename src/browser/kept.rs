//! What a tab keeps through a reload, apart from the saves. It keeps one text of each kind for each game.

use gloo::utils::window;
use web_sys::Storage;

use crate::base::game::Slug;

/// `None` where storage is blocked.
pub(super) fn session_storage() -> Option<Storage> {
    window().session_storage().ok()?
}

#[derive(Clone, Copy)]
pub enum Kept {
    /// `Interaction::kept`. Its owner is a game's id.
    View,
    /// In milliseconds. Its owner is a `save::puzzle_of`.
    TimeToBeat,
    /// How far a round of exercises has come. Its owner is a fingerprint of them.
    Round,
    /// The fields of the Print dialog, while it is open. It has no owner.
    Printing,
}

impl Kept {
    fn key(self, slug: Slug) -> String {
        let name = match self {
            Self::View => "caselle-view.",
            Self::TimeToBeat => "caselle-beat.",
            Self::Round => "caselle-round.",
            Self::Printing => "caselle-print.",
        };
        [name, slug.0].concat()
    }

    /// `None` unless the text was kept for this `owner`.
    pub fn get(self, slug: Slug, owner: &str) -> Option<String> {
        let text = session_storage()?.get_item(&self.key(slug)).ok()??;
        Some(text.strip_prefix(owner)?.strip_prefix(' ')?.to_owned())
    }

    pub fn set(self, slug: Slug, owner: &str, text: &str) {
        if let Some(storage) = session_storage() {
            let _ = storage.set_item(&self.key(slug), &[owner, " ", text].concat());
        }
    }
}
