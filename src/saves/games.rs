//! Finding saved games: by id, by board, and the one that each route resumes.

use super::change::Change;
use super::document::{self, Unreadable};
use super::index;
use super::key::{self, Key};
use super::library::Library;
use super::preferences::{AppPreferences, Preferences};
use super::save::Save;
use super::store::Stored;
use crate::base::game::Slug;

/// Each try at a board carries what counts against the earlier ones, so the latest few tell all.
const MOST_TRIES: u32 = 16;

pub async fn read(library: &Library, slug: Slug, id: &str) -> Option<Result<Save, Unreadable>> {
    library.get(key::is_name(id).then(|| Key::Game(slug, id).text())?).await.map(|text| document::decode(&text))
}

/// The latest tries at a board with their ids, the latest first. A deleted one has no save.
pub async fn tries(library: &Library, slug: Slug, board: Option<u64>) -> Vec<(String, Option<Save>)> {
    let Some(prefix) = board.map(|board| index::board_prefix(slug, board)) else { return Vec::new() };
    let mut found: Vec<String> = library.unsaved(&prefix).into_iter().rev().map(|entry| entry.0).collect();
    found.extend(library.store.keys(&prefix, &prefix, MOST_TRIES).await.unwrap_or_default());
    let ids: Vec<&str> = found.iter().filter_map(|key| key.rsplit('.').next()).collect();
    let keys: Vec<String> = ids.iter().map(|id| Key::Game(slug, id).text()).collect();
    let saves = library.get_all(&keys).await.into_iter().map(|text| document::decode(&text?).ok());
    ids.into_iter().map(str::to_owned).zip(saves).collect()
}

/// The game that the bare route resumes, with its id: this tab's own, or else the one last played in any tab.
pub async fn current(library: &Library, slug: Slug) -> Option<(String, Result<Save, Unreadable>)> {
    for id in [library.tab.own_id(slug).unwrap_or_default(), library.read(Key::Current(slug)).await] {
        if let Some(save) = read(library, slug, &id).await {
            return Some((id, save));
        }
    }
    None
}

/// Makes a game this tab's own, and gives the value that makes it every new tab's.
pub fn make_current(library: &Library, slug: Slug, id: &str) -> Stored {
    // Every move comes here, and a read costs far less than a write.
    if library.tab.own_id(slug).as_deref() != Some(id) {
        library.tab.set_own_id(slug, id);
    }
    (Key::Current(slug).text(), document::encode(&id))
}

/// Makes a game the current one in place of `previous`, which is dropped if it is untouched.
pub fn take_over(library: &Library, slug: Slug, id: &str, previous: Option<&str>) {
    let untouched = previous.filter(|&previous| previous != id).map(|previous| Key::Game(slug, previous).text());
    let current = make_current(library, slug, id);
    if untouched.is_some() || !library.is_known_to_hold(&current) {
        library.submit(Change { untouched, ..Change::of_values(vec![current]) });
    }
}

/// Reads all that home, the lessons and each game's bare route need, so that going to one shows no blank frame.
pub async fn preload(library: &Library) {
    let mut keys = vec![Key::Settings(AppPreferences::NAME).text()];
    for &slug in library.slugs {
        keys.extend([Key::Settings(slug.0), Key::Current(slug), Key::Daily(slug), Key::Learnt(slug)].map(Key::text));
    }
    library.keep_ready(keys).await;
    let mut games = Vec::new();
    for &slug in library.slugs {
        let latest: String = library.read(Key::Current(slug)).await;
        let id = library.tab.own_id(slug).unwrap_or(latest);
        games.extend(key::is_name(&id).then(|| Key::Game(slug, &id).text()));
    }
    library.keep_ready(games).await;
}
