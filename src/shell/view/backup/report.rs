//! How an export or an import went, in words.

use crate::backup::{Merge, ReadError, Tally};
use crate::i18n::intl;
use crate::i18n::t;
use crate::saves::store::StoreError;
use crate::ui::words::{isolated, sentences};

/// `None` if nothing changed.
fn gains(Tally { games, copies, continued, collections, results, settings, set_aside, .. }: Tally) -> Option<String> {
    let things = [
        (games > 0).then(|| t!(backup_games, count = games)),
        (collections > 0).then(|| t!(backup_collections, count = collections)),
        (results > 0).then(|| t!(backup_records, count = results)),
        (set_aside > 0).then(|| t!(backup_unreadable, count = set_aside)),
        (settings > 0).then(|| t!(backup_settings).to_owned()),
    ];
    let things: Vec<String> = things.into_iter().flatten().collect();
    let gains = [
        (!things.is_empty()).then(|| t!(backup_imported, things = intl::all_of(&things))),
        (continued > 0).then(|| t!(backup_updated, count = continued)),
        (copies > 0).then(|| t!(backup_both_kept, count = copies)),
    ];
    Some(gains.into_iter().flatten().collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty())
}

/// `Err` if it stopped short.
pub fn of_merge(merge: &Merge) -> Result<String, String> {
    let gains = gains(merge.tally);
    let cause = match merge.stopped {
        Some(StoreError::Full) => t!(backup_cause_full),
        Some(StoreError::Blocked | StoreError::Conflict) => t!(backup_cause_blocked),
        None => {
            let settings = if merge.other_settings.is_empty() { "" } else { t!(backup_settings_differ) };
            return Ok(sentences(&[gains.as_deref().unwrap_or(t!(backup_all_here)), settings]));
        }
    };
    Err(gains.map_or_else(|| t!(backup_nothing, cause), |gains| sentences(&[&gains, &t!(backup_rest, cause)])))
}

pub fn of_refusal(error: ReadError) -> String {
    let cause = match error {
        ReadError::NotABackup => t!(backup_cause_other_file).to_owned(),
        ReadError::NotText => return t!(import_not_text).to_owned(),
        ReadError::Newer => t!(backup_cause_newer).to_owned(),
        ReadError::CutShort => t!(backup_cause_cut).to_owned(),
        ReadError::DamagedAt { line, column } => t!(backup_cause_position, line, column),
        ReadError::DamagedEntry { key } => {
            t!(backup_cause_entry, key = isolated(&key.chars().take(80).collect::<String>()))
        }
    };
    t!(backup_nothing, cause)
}

/// `Err` if the store could not be read.
pub fn of_export(names: &[String], is_whole: bool) -> Result<String, String> {
    let exported = t!(backup_exported, files = intl::all_of(names));
    match names.len() {
        _ if !is_whole => Err(sentences(&[&exported, t!(backup_partial)])),
        1 => Ok(exported),
        _ => Ok(sentences(&[&exported, t!(backup_several)])),
    }
}
