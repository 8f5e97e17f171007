//! Adding one game to the store: as new, in place of an earlier state of it, or as a copy.

use super::check::CheckedGame;
use super::tally::Tally;
use crate::base::game::Stage;
use crate::saves::batch::Batch;
use crate::saves::key::{self, Key, Slot};
use crate::saves::save::Save;
use crate::saves::store::StoreError;
use crate::saves::{document, index};

/// How a game that comes stands to the one that is stored under its id.
enum Relation {
    /// Ours has all that it would bring.
    Earlier,
    /// It was played on from ours.
    Descends,
    /// It has all that ours has, and perhaps more moves.
    Includes {
        has_more: bool,
    },
    Differs,
}

fn relate(is_migration: bool, ours: &Save, CheckedGame { save, restorer, .. }: &CheckedGame) -> Relation {
    // A tab of the old release has played on from what was migrated, and no new one has.
    let is_rewritten = is_migration && ours.writer == 0 && ours.ancestors.is_empty() && ours.revision < save.revision;
    if ours.game.get() == save.game.get() || ours.descends_from(save) {
        return Relation::Earlier;
    } else if save.descends_from(ours) || is_rewritten {
        return Relation::Descends;
    }
    match (restorer.compare)(ours, save) {
        Some((true, true)) if ours.updated < save.updated => Relation::Includes { has_more: false },
        Some((true, _)) => Relation::Earlier,
        Some((false, true)) => Relation::Includes { has_more: true },
        Some((false, false)) | None => Relation::Differs,
    }
}

/// Each copy's id follows from the one before it, so that a later state of a copy finds it again.
pub fn next_id(id: &str) -> String {
    Slot::of(id).new_id(key::fingerprint(id).wrapping_mul(0x9E37_79B9_7F4A_7C15))
}

pub async fn add(
    is_migration: bool,
    batch: &mut Batch<'_>,
    theirs: &CheckedGame<'_>,
    first_id: &str,
    tally: &mut Tally,
) -> Result<(), StoreError> {
    let (slug, mut id, mut save) = (theirs.slug, first_id.to_owned(), theirs.save.clone());
    let is_listed = u32::from(save.stage != Stage::Fresh);
    while let Some(text) = batch.get(&Key::Game(slug, &id).text()).await? {
        let related = document::decode::<Save>(text).ok().map(|ours| (relate(is_migration, &ours, theirs), ours));
        let (ours, has_more) = match related {
            Some((Relation::Earlier, _)) => return Ok(()),
            Some((Relation::Descends, ours)) => (ours, true),
            Some((Relation::Includes { has_more }, ours)) => {
                // It becomes a state that comes after both.
                (save.writer, save.revision) = (0, save.revision.max(ours.revision).saturating_add(1));
                save.ancestors.clear();
                save.succeed(&theirs.save);
                save.succeed(&ours);
                (ours, has_more)
            }
            Some((Relation::Differs, _)) | None => {
                id = next_id(&id);
                continue;
            }
        };
        if ours.stage == Stage::Fresh {
            tally.games += is_listed;
        } else {
            tally.continued += u32::from(has_more);
            save.stage = if save.stage == Stage::Fresh { Stage::Underway } else { save.stage };
        }
        index::write(batch, slug, &id, Some(&ours), &save, &theirs.thumbnail);
        return Ok(());
    }
    index::write(batch, slug, &id, None, &save, &theirs.thumbnail);
    tally.games += is_listed;
    tally.copies += if id == first_id { 0 } else { is_listed };
    Ok(())
}
