//! Saved games, one to a key.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::document::{self, Unreadable};
use super::key::{Key, Slot};
use super::store::{Refusal, Store, Trouble, put_back};
use crate::base::game::{Game, Kind, Stage};
use crate::base::stopwatch::Millis;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    /// Rises with every write, so that a tab can tell whether another has moved.
    pub revision: u32,
    pub updated: Millis,
    pub stage: Stage,
    /// Lets a list name the game without replaying it.
    pub title: String,
    pub game: Box<RawValue>,
}

impl Save {
    pub fn restore<G: Game>(&self) -> Result<G, Unreadable> {
        serde_json::from_str(self.game.get()).ok().and_then(G::restore).ok_or(Unreadable::Damaged)
    }
}

/// A row in the list of recent games.
#[derive(Clone, Debug)]
pub struct Listed {
    pub kind: Kind,
    pub id: String,
    pub save: Result<Save, Unreadable>,
}

impl Listed {
    pub fn stage(&self) -> Option<Stage> {
        self.save.as_ref().ok().map(|save| save.stage)
    }

    fn updated(&self) -> Millis {
        self.save.as_ref().map_or(0, |save| save.updated)
    }
}

pub fn read(store: &dyn Store, kind: Kind, id: &str) -> Option<Result<Save, Unreadable>> {
    store.get(&Key::Game(kind, id).text()).map(|text| document::decode(&text))
}

/// Every saved game, the latest first.
pub fn list(store: &dyn Store) -> Vec<Listed> {
    list_where(store, &|_, _| true)
}

fn list_where(store: &dyn Store, wanted: &dyn Fn(Kind, &str) -> bool) -> Vec<Listed> {
    let mut games: Vec<Listed> = Vec::new();
    for key in store.keys() {
        if let Some(Key::Game(kind, id)) = Key::parse(&key)
            && wanted(kind, id)
            && let Some(save) = read(store, kind, id)
        {
            let game = Listed { kind, id: id.to_owned(), save };
            games.insert(games.partition_point(|other| other.updated() >= game.updated()), game);
        }
    }
    games
}

/// The id of an unfinished game in a slot: the `preferred` one if it is such a game, and otherwise the latest.
pub fn unfinished_in(store: &dyn Store, kind: Kind, slot: Slot, preferred: Option<&str>) -> Option<String> {
    let mut games = list_where(store, &|other, id| other == kind && Slot::of(id) == slot);
    games.retain(|game| game.stage().is_some_and(|stage| stage != Stage::Finished));
    games.iter().find(|game| Some(&*game.id) == preferred).or(games.first()).map(|game| game.id.clone())
}

/// Removes a game that nobody would miss. It asks the store, because another tab may have played on.
pub fn drop_if_barely_started(store: &dyn Store, kind: Kind, id: &str) {
    if let Some(Ok(Save { stage: Stage::Fresh | Stage::Begun, .. })) = read(store, kind, id) {
        store.remove(&Key::Game(kind, id).text());
    }
}

/// Removes finished games, the oldest first, until `text` fits. If it never does, they are put back.
pub(super) fn make_room_for(store: &dyn Store, key: &str, text: &str) -> Result<(), Refusal> {
    let mut removed = Vec::new();
    for game in list(store).iter().rev().filter(|game| game.stage() == Some(Stage::Finished)) {
        let old_key = Key::Game(game.kind, &game.id).text();
        // A store that refuses even what it already holds is not short of room, and would not take the game back.
        let Some(old_text) = store.get(&old_key).filter(|old| old_key != key && store.set(&old_key, old).is_ok())
        else {
            continue;
        };
        store.remove(&old_key);
        removed.push((old_key, old_text));
        if store.set(key, text).is_ok() {
            store.report(Trouble::MadeRoom(removed.len()));
            return Ok(());
        }
    }
    for (old_key, old_text) in removed {
        put_back(store, &old_key, Some(old_text));
    }
    Err(Refusal::Full)
}
