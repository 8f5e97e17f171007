//! What a tab wants stored, and the writes that this comes to once it is known what other tabs have done.

use serde::{Deserialize, Serialize};

use super::batch::Batch;
use super::key::Key;
use super::save::{Save, Stamp};
use super::store::{StoreError, Stored};
use super::tab::{StorageWarning, Tab};
use super::{document, index, values};
use crate::base::game::{Slug, Stage};

/// One transaction. Making it twice does no harm, so a page that closes need not know whether it went through.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Change {
    pub game: Option<GameChange>,
    /// See `values::write`.
    pub values: Vec<Stored>,
    /// The key of a game to drop, if it is still untouched.
    pub untouched: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameChange {
    pub key: String,
    /// Where it goes if another tab has played on under `key`, so that both are kept.
    pub fork_key: String,
    /// The state that it was played on from. If that is the save's own stamp, it is only a clock's reading, which is
    /// not worth a fork.
    pub base: Option<Stamp>,
    pub save: Save,
    pub thumbnail: String,
}

/// What a change came to.
#[derive(Default)]
pub struct Outcome {
    /// Whether the game was not written under its own key.
    pub is_overtaken: bool,
    pub warning: Option<StorageWarning>,
}

impl Change {
    pub fn of_values(values: Vec<Stored>) -> Self {
        Self { values, ..Self::default() }
    }

    pub fn game_under(&self, key: &str) -> Option<&GameChange> {
        self.game.as_ref().filter(|game| game.key == key)
    }

    /// Takes in the change before this one, if both are to the same game. Says whether it did.
    pub fn absorb(&mut self, earlier: &Self) -> bool {
        let (Some(game), Some(before), None) = (&mut self.game, &earlier.game, &self.untouched) else { return false };
        let follows = game.key == before.key && game.base == Some(before.save.stamp());
        if follows {
            game.base = before.base;
            self.values.retain(|value| !earlier.values.contains(value));
            self.values = [&earlier.values[..], &self.values].concat();
            self.untouched.clone_from(&earlier.untouched);
        }
        follows
    }

    /// Adds the keys that it would write to `entries`, as far as they begin with `prefix`.
    pub fn project(&self, prefix: &str, slugs: &[Slug], entries: &mut Vec<Stored>) {
        if let Some(game) = &self.game
            && let Some(Key::Game(slug, id)) = Key::parse(&game.key, slugs)
        {
            if game.key.starts_with(prefix) {
                entries.push((game.key.clone(), document::encode(&game.save)));
            }
            let indexed = index::entries(slug, id, &game.save, &game.thumbnail);
            entries.extend(indexed.into_iter().filter(|entry| entry.0.starts_with(prefix)));
        }
        entries.extend(self.values.iter().filter(|value| value.0.starts_with(prefix)).cloned());
    }

    pub async fn write(&self, batch: &mut Batch<'_>, slugs: &[Slug]) -> Result<Outcome, StoreError> {
        let mut outcome = match &self.game {
            Some(game) => game.write(batch, slugs).await?,
            None => Outcome::default(),
        };
        for value in &self.values {
            let set_aside = values::write(batch, value, slugs).await?.set_aside;
            outcome.warning = outcome.warning.or(set_aside.map(StorageWarning::SetAside));
        }
        if let Some(key) = &self.untouched
            && let Some(Key::Game(slug, id)) = Key::parse(key, slugs)
            && let Some(Ok(save @ Save { stage: Stage::Fresh, .. })) = batch.get(key).await?.map(document::decode)
        {
            index::forget(batch, slug, id, &save);
            batch.remove(key.clone());
        }
        Ok(outcome)
    }
}

/// What to do about the save that a key holds.
enum Verdict {
    Replace,
    /// It has all that the change would bring.
    Leave,
    /// It is another tab's work.
    Avoid,
}

impl GameChange {
    /// A reload may come before the page has learnt of the fork, and must not show the other tab's game.
    pub fn keep_to_fork(&self, tab: &dyn Tab, slugs: &[Slug]) {
        if let Some(Key::Game(slug, fork_id)) = Key::parse(&self.fork_key, slugs)
            && let Some(id) = tab.own_id(slug).filter(|id| Key::Game(slug, id).text() == self.key)
        {
            tab.forget_shown(&id);
            tab.set_own_id(slug, fork_id);
        }
    }

    fn is_reading(&self) -> bool {
        self.base == Some(self.save.stamp())
    }

    fn judge(&self, stored: Option<&Save>) -> Verdict {
        match stored {
            Some(stored) if Some(stored.stamp()) == self.base => Verdict::Replace,
            _ if self.is_reading() => Verdict::Avoid,
            None => Verdict::Replace,
            Some(stored) if stored.writer == self.save.writer && stored.revision <= self.save.revision => {
                Verdict::Replace
            }
            Some(stored) if stored.writer == self.save.writer => Verdict::Leave,
            Some(stored) if stored.game.get() == self.save.game.get() => Verdict::Leave,
            Some(_) => Verdict::Avoid,
        }
    }

    async fn write(&self, batch: &mut Batch<'_>, slugs: &[Slug]) -> Result<Outcome, StoreError> {
        for (key, is_fork) in [(&self.key, false), (&self.fork_key, true)] {
            let Some(Key::Game(slug, id)) = Key::parse(key, slugs) else { continue };
            // A save that cannot be read is never written over.
            let Ok(stored) = batch.get(key).await?.map(document::decode::<Save>).transpose() else { continue };
            match self.judge(stored.as_ref()) {
                Verdict::Avoid => {}
                Verdict::Leave => break,
                Verdict::Replace => {
                    index::write(batch, slug, id, stored.as_ref(), &self.save, &self.thumbnail);
                    let warning = (is_fork && stored.is_none()).then_some(StorageWarning::Forked);
                    return Ok(Outcome { is_overtaken: is_fork, warning });
                }
            }
        }
        Ok(Outcome { is_overtaken: true, warning: None })
    }
}
