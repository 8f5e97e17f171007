//! Finding, listing and deleting saved games, and which of them each route resumes.

use super::document::{self, Unreadable};
use super::key::{self, Key, Slot};
use super::library::Library;
use super::save::{Listed, Save};
use super::store::{Replaces, Stored, Write, WriteError};
use super::tab::Notice;
use crate::base::game::{Slug, Stage};

pub async fn read(library: &Library, slug: Slug, id: &str) -> Option<Result<Save, Unreadable>> {
    library.get(&Key::Game(slug, id).text()).await.map(|text| document::decode(&text))
}

/// The saves of every game, the latest first.
pub async fn list_all(library: &Library) -> Vec<Listed> {
    Listed::all(&library.list(key::ALL_GAMES).await, library.slugs)
}

/// One game's saves whose ids begin with `id_prefix`, the latest first.
pub async fn list(library: &Library, slug: Slug, id_prefix: &str) -> Vec<Listed> {
    Listed::all(&library.list(&Key::Game(slug, id_prefix).text()).await, &[slug])
}

/// The id of an unfinished game in a slot: the current game if it is one, and otherwise the latest.
pub async fn unfinished_in(library: &Library, slug: Slug, slot: Slot) -> Option<String> {
    let current = current_id(library, slug).await;
    let mut games = list(library, slug, &slot.id_prefix()).await;
    games.retain(|game| game.stage().is_some_and(|stage| stage != Stage::Finished));
    games.iter().find(|game| Some(&game.id) == current.as_ref()).or(games.first()).map(|game| game.id.clone())
}

/// Goes by the stored stage, because another tab may have played on.
pub async fn drop_if_barely_started(library: &Library, slug: Slug, id: &str) {
    let key = Key::Game(slug, id).text();
    let Some(text) = library.get(&key).await else { return };
    if let Ok(Save { stage: Stage::Fresh, .. }) = document::decode(&text) {
        library.remove(&key, Replaces::Seen(Some(&text))).await;
    }
}

/// Removes a game at the player's request.
pub async fn delete(library: &Library, key: &str) {
    library.remove(key, Replaces::Anything).await;
    library.tab.notify(Notice::Changed);
}

/// The game that the bare route resumes: this tab's own, or else the one last played in any tab.
pub async fn current_id(library: &Library, slug: Slug) -> Option<String> {
    let latest: String = library.read(Key::Current(slug)).await;
    for id in [library.tab.own_id(slug).unwrap_or_default(), latest] {
        if library.get(&Key::Game(slug, &id).text()).await.is_some() {
            return Some(id);
        }
    }
    None
}

pub async fn set_current_id(library: &Library, slug: Slug, id: &str) {
    // Every move comes here, and a read costs far less than a write.
    if library.tab.own_id(slug).as_deref() != Some(id) {
        library.tab.set_own_id(slug, id);
    }
    library.update(Key::Current(slug), &|current: &mut String| std::mem::replace(current, id.to_owned()) != id).await;
}

/// Writes what a backup adds, all of it or none. A game that it makes current becomes this tab's own too.
pub async fn import(library: &Library, entries: &[Stored]) -> Result<(), WriteError> {
    let writes: Vec<Write> =
        entries.iter().map(|(key, text)| Write { key, text: Some(text), replaces: Replaces::Anything }).collect();
    library.commit(&writes).await?;
    for (key, text) in entries {
        if let Some(Key::Current(slug)) = Key::parse(key, library.slugs)
            && let Ok(id) = document::decode::<String>(text)
        {
            library.tab.set_own_id(slug, &id);
        }
    }
    library.tab.notify(Notice::Changed);
    Ok(())
}
