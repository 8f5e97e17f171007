//! What the saves need from the tab that they run in.

use super::document::Unreadable;
use super::store::{Reply, StoreError, Stored};
use crate::base::calendar::{Day, Moment};
use crate::base::game::Slug;
use crate::base::stopwatch::Millis;

pub trait Tab {
    fn now(&self) -> Moment;
    /// The system clock, since 1970. It dates things, and times nothing.
    fn system_time(&self) -> Millis;
    fn is_hidden(&self) -> bool;
    fn fresh_seed(&self) -> u64;
    /// The id of the game last played in this very tab. It survives a reload.
    fn own_id(&self, slug: Slug) -> Option<String>;
    fn set_own_id(&self, slug: Slug, id: &str);
    /// Takes this game out of the history entry on show, where it would overrule the own id at a reload.
    fn forget_shown(&self, id: &str);
    /// Keeps a link's claim for this tab alone. `puzzle` is from `save::puzzle_of`.
    fn set_time_to_beat(&self, slug: Slug, puzzle: &str, time: Millis);
    /// The notes that closing pages have left, by name.
    fn notes(&self) -> Vec<Stored>;
    /// Writes or removes a note before it returns, and says whether it could.
    fn set_note(&self, name: &str, text: Option<&str>) -> bool;
    /// Runs `task` without waiting for it.
    fn spawn(&self, task: Reply<'static, ()>);
    /// Tells the other tabs.
    fn broadcast(&self, event: &StoreEvent);
    fn notify(&self, notice: Notice);
}

/// What tabs tell each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreEvent {
    /// Anything in the store may be different.
    Changed,
    /// The store may have been cleared. Each tab finds this out for itself.
    Lost,
    /// The player is deleting the game with this key, so no tab may save it again.
    Deleted(String),
    /// A tab has opened the game with this key. If its clock runs in another, that one is to save its reading.
    Opened(String),
}

/// What the saves have to tell the rest of the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Settings, results or the list of games may have changed.
    Changed,
    /// A game was finished in this tab.
    Finished,
    /// Why changes are waiting in memory, or `None` once they are all stored.
    Refusal(Option<StoreError>),
    Warning(StorageWarning),
    /// A link was not opened, for this reason.
    BadLink(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageWarning {
    SetAside(Unreadable),
    /// Two tabs moved in one game, so this tab's became a game of its own.
    Forked,
    /// A link's `resume` names no saved game.
    NoSuchSave,
    /// A link's `date` is no date, or one still to come.
    BadDate,
    /// A link's `beat` is no time.
    BadTimeToBeat,
    /// Today's puzzle has taken the place of this day's, which is unfinished.
    EarlierDaily(Day),
}
