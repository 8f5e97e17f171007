//! Checking a stored value by reading it as this release would.

use serde_json::value::to_raw_value;

use crate::base::calendar::Day;
use crate::base::game::{Game, Slug};
use crate::saves::document::{self, Unreadable};
use crate::saves::key::Key;
use crate::saves::results::Results;
use crate::saves::save::Save;

/// Replays one game's saves.
pub struct Restorer {
    slug: Slug,
    replay: fn(Save) -> Result<Save, Unreadable>,
}

impl Restorer {
    pub const fn of<G: Game>() -> Self {
        Self { slug: G::SLUG, replay: replay::<G> }
    }
}

fn replay<G: Game>(save: Save) -> Result<Save, Unreadable> {
    let game = to_raw_value(&save.restore::<G>()?.record()).map_err(|_| Unreadable::Damaged)?;
    Ok(Save { game, ..save })
}

pub struct Checker<'a> {
    restorers: &'a [Restorer],
    pub slugs: Vec<Slug>,
}

impl<'a> Checker<'a> {
    pub fn new(restorers: &'a [Restorer]) -> Self {
        Self { restorers, slugs: restorers.iter().map(|restorer| restorer.slug).collect() }
    }

    /// The value as this release would store it, so that equal values have equal texts.
    pub fn check(&self, key: &str, text: &str) -> Result<String, Unreadable> {
        Ok(match Key::parse(key, &self.slugs).ok_or(Unreadable::Damaged)? {
            Key::Game(slug, _) => {
                let restorer = self.restorers.iter().find(|known| known.slug == slug).ok_or(Unreadable::Damaged)?;
                document::encode(&(restorer.replay)(document::decode(text)?)?)
            }
            Key::Current(_) => document::encode(&document::decode::<String>(text)?),
            Key::Results(..) => document::encode(&document::decode::<Results>(text)?),
            Key::Daily(_) => document::encode(&document::decode::<Vec<Day>>(text)?),
            Key::Settings(_) => document::encode(&document::decode::<serde_json::Map<_, _>>(text)?),
        })
    }
}
