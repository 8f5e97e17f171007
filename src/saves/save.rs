//! One saved game.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::document::{self, Unreadable};
use super::key::Key;
use super::store::Stored;
use crate::base::game::{Game, Slug, Stage};
use crate::base::stopwatch::Millis;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    /// Rises with every write, so that a tab can tell whether another has moved.
    pub revision: u32,
    /// When it was last written.
    pub updated: Millis,
    pub stage: Stage,
    /// Lets a list name the game without replaying it.
    pub title: String,
    /// The game's `Record`.
    pub game: Box<RawValue>,
}

impl Save {
    pub fn record<G: Game>(&self) -> Option<G::Record> {
        serde_json::from_str(self.game.get()).ok()
    }

    pub fn restore<G: Game>(&self) -> Result<G, Unreadable> {
        self.record::<G>().and_then(G::restore).ok_or(Unreadable::Damaged)
    }
}

/// A row in a list of saved games.
#[derive(Clone, Debug)]
pub struct Listed {
    pub slug: Slug,
    pub id: String,
    pub save: Result<Save, Unreadable>,
}

impl Listed {
    /// The saves of these games among `stored`, the latest first.
    pub fn all(stored: &[Stored], slugs: &[Slug]) -> Vec<Self> {
        let mut games: Vec<Self> = Vec::new();
        for (key, text) in stored {
            if let Some(Key::Game(slug, id)) = Key::parse(key, slugs) {
                let game = Self { slug, id: id.to_owned(), save: document::decode(text) };
                games.insert(games.partition_point(|other| other.updated() >= game.updated()), game);
            }
        }
        games
    }

    pub fn key(&self) -> String {
        Key::Game(self.slug, &self.id).text()
    }

    /// `None` if it cannot be read.
    pub fn stage(&self) -> Option<Stage> {
        self.save.as_ref().ok().map(|save| save.stage)
    }

    fn updated(&self) -> Millis {
        self.save.as_ref().map_or(0, |save| save.updated)
    }
}
