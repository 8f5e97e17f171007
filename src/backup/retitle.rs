//! Replaces the titles that the store holds as English words with their facts.

use super::check::{Checker, Contents};
use crate::base::title;
use crate::saves::batch::Batch;
use crate::saves::document;
use crate::saves::index::{self, Group, Summary};
use crate::saves::key::Key;
use crate::saves::save::Save;
use crate::saves::store::{Store, StoreError, all_keys};

/// So many games go into one transaction, which is short enough not to hold up a move.
const GAMES_AT_ONCE: usize = 50;

pub async fn retitle(store: &dyn Store, checker: &Checker<'_>) -> Result<(), StoreError> {
    let rows = all_keys(store, "index.").await?;
    let is_listed =
        |row: &&String| [Group::Underway, Group::Finished].iter().any(|group| row.starts_with(group.prefix()));
    let summaries = rows.iter().filter(is_listed).filter_map(|row| Summary::parse(row, &checker.slugs));
    let old = summaries.filter(|row| title::is_in_words(row.title)).map(|row| Key::Game(row.slug, row.id).text());
    let keys: Vec<String> = old.collect();
    for some in keys.chunks(GAMES_AT_ONCE) {
        while let Err(error) = commit(store, checker, some).await {
            if error != StoreError::Conflict {
                return Err(error);
            }
        }
    }
    Ok(())
}

async fn commit(store: &dyn Store, checker: &Checker<'_>, keys: &[String]) -> Result<(), StoreError> {
    let mut batch = Batch::new(store);
    batch.fetch(keys.to_vec()).await?;
    for key in keys {
        let (Some(text), mut contents) = (batch.get(key).await?, Contents::default()) else { continue };
        if let (Ok(old), Ok(())) = (document::decode::<Save>(text), checker.check(key, text, &mut contents)) {
            for game in contents.games {
                let save = Save { title: game.save.title, ..old.clone() };
                index::write(&mut batch, game.slug, &game.id, Some(&old), &save, &game.thumbnail);
            }
        }
    }
    batch.commit().await
}
