//! Facts about this browser's storage. No backup holds them.

use super::change::Change;
use super::document;
use super::index::Group;
use super::library::Library;
use super::store;
use super::tab::Notice;
use crate::base::stopwatch::Millis;

const BACKED_UP: &str = "device.backed-up";
const ASKED_TO_PERSIST: &str = "device.asked-to-persist";

fn note_time(library: &Library, key: &str) {
    library.submit(Change::of_values(vec![(key.to_owned(), document::encode(&library.tab.system_time()))]));
}

/// When everything was last exported.
pub async fn last_backup(library: &Library) -> Option<Millis> {
    document::decode(&library.get(BACKED_UP.to_owned()).await?).ok()
}

pub fn note_backup(library: &Library) {
    note_time(library, BACKED_UP);
    library.tab.notify(Notice::Changed);
}

/// True only the first time, because a browser may put the question to the player.
pub async fn may_ask_to_persist(library: &Library) -> bool {
    let is_first = library.get(ASKED_TO_PERSIST.to_owned()).await.is_none();
    if is_first {
        note_time(library, ASKED_TO_PERSIST);
    }
    is_first
}

/// How many of the recent games the store holds.
pub async fn count_games(library: &Library) -> usize {
    let mut count = 0;
    for group in Group::ALL {
        count += store::all_keys(&*library.store, group.prefix()).await.map_or(0, |keys| keys.len());
    }
    count
}
