//! What the saves need from the tab that they run in.

use super::document::Unreadable;
use super::store::WriteError;
use crate::base::calendar::Moment;
use crate::base::game::Slug;

pub trait Tab {
    fn now(&self) -> Moment;
    fn fresh_seed(&self) -> u64;
    /// The id of the game last played in this very tab. It survives a reload.
    fn own_id(&self, slug: Slug) -> Option<String>;
    fn set_own_id(&self, slug: Slug, id: &str);
    fn notify(&self, notice: Notice);
}

/// What the saves have to tell the rest of the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// This tab changed settings, results or the list of games.
    Changed,
    Warning(StorageWarning),
    /// A link was not opened, for this reason.
    BadLink(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageWarning {
    NotSaved(WriteError),
    /// This many finished games were removed to make room.
    MadeRoom(usize),
    SetAside(Unreadable),
    /// Two tabs moved in one game, so this tab's became a game of its own.
    Forked,
    /// A link's `resume` names no saved game.
    NoSuchSave,
}
