//! How an export or an import went, in words.

use crate::backup::{Merge, ReadError, Tally};
use crate::saves::store::StoreError;
use crate::ui::words::{count, list};

pub const CANCELLED_IMPORT: &str = "Cancelled. What had come in stays, and importing the file again adds the rest.";

/// `None` if nothing changed.
fn gains(Tally { games, copies, continued, results, settings, set_aside, .. }: Tally) -> Option<String> {
    let counted = [(games, "game"), (results, "record"), (set_aside, "unreadable save")];
    let counted = counted.into_iter().filter(|part| part.0 > 0);
    let mut parts: Vec<String> = counted.map(|(number, noun)| count(number as usize, noun)).collect();
    parts.extend((settings > 0).then(|| "settings".to_owned()));
    let sentences = [
        (!parts.is_empty()).then(|| format!("Imported {}.", list(&parts, "and"))),
        (continued > 0).then(|| format!("Updated {} that had been played on.", count(continued as usize, "game"))),
        (copies > 0).then(|| format!("Both versions are kept of {} that differed.", count(copies as usize, "game"))),
    ];
    Some(sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty())
}

/// `Err` if it stopped short.
pub fn of_merge(merge: &Merge) -> Result<String, String> {
    let gains = gains(merge.tally);
    let cause = match merge.stopped {
        Some(StoreError::Full) => "there is not room for it all. Make room on this device, and import it again",
        Some(StoreError::Blocked | StoreError::Conflict) => "this browser blocks storage",
        None => {
            let settings =
                if merge.other_settings.is_empty() { "" } else { " The file’s settings differ, and yours are kept." };
            return Ok(gains.unwrap_or("All of the file’s games and records are here already.".to_owned()) + settings);
        }
    };
    Err(gains.map_or_else(|| not_imported(cause), |gains| format!("{gains} The rest was not imported: {cause}.")))
}

fn not_imported(cause: &str) -> String {
    format!("Nothing was imported: {cause}.")
}

pub fn of_refusal(error: ReadError) -> String {
    not_imported(&match error {
        ReadError::NotABackup => "this is not a file from Export everything".to_owned(),
        ReadError::Newer => "the file is from a newer version of Caselle".to_owned(),
        ReadError::CutShort => "the file is damaged: it is cut short".to_owned(),
        ReadError::DamagedAt { line, column } => format!("the file is damaged at line {line}, column {column}"),
        ReadError::DamagedEntry { key } => {
            format!("the file is damaged at “{}”", key.chars().take(80).collect::<String>())
        }
    })
}

/// `Err` if the store could not be read.
pub fn of_export(names: &[String], is_whole: bool) -> Result<String, String> {
    let exported = format!("Exported as {}.", list(names, "and"));
    match names.len() {
        _ if !is_whole => Err(exported + " It has what was played here, but this browser blocks what it had stored."),
        1 => Ok(exported),
        _ => Ok(exported + " Keep them all, and import them in that order."),
    }
}
