//! Writing and reading the backup file.

use serde::{Deserialize, Serialize};
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::check::Checker;
use crate::base::text;
use crate::saves::document::{self, Unreadable};
use crate::saves::key;
use crate::saves::store::Stored;

const FORMAT: &str = "caselle-backup";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReadError {
    NotABackup,
    Newer,
    CutShort,
    DamagedAt { line: u32, column: u32 },
    DamagedEntry { key: String },
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Deserialize)]
struct Body<'a> {
    #[serde(borrow)]
    entries: Vec<Entry<'a>>,
    aside: Vec<Aside>,
}

#[derive(Serialize, Deserialize)]
struct Entry<'a> {
    key: String,
    #[serde(borrow)]
    value: &'a RawValue,
}

/// What could not be read travels as plain text, for a release that can.
#[derive(Serialize, Deserialize)]
struct Aside {
    key: String,
    text: String,
}

/// A checked file. The entries are spelt as this release would store them.
pub struct Contents {
    pub entries: Vec<Stored>,
    pub aside: Vec<Stored>,
}

/// One entry to a line.
pub fn write(stored: &[Stored], checker: &Checker) -> String {
    let (mut entries, mut aside) = (Vec::new(), Vec::new());
    for (key, text) in stored {
        match checker.check(key, text).and(serde_json::from_str(text).map_err(|_| Unreadable::Damaged)) {
            Ok(value) => entries.push(document::to_json(&Entry { key: key.clone(), value })),
            Err(_) => aside.push(document::to_json(&Aside { key: key.clone(), text: text.clone() })),
        }
    }
    let (entries, aside) = (entries.join(",\n"), aside.join(",\n"));
    format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"entries\":[\n{entries}\n],\"aside\":[{aside}]}}\n")
}

pub fn read(bytes: &[u8], checker: &Checker) -> Result<Contents, ReadError> {
    let text = text::decode(bytes);
    if !text.contains(FORMAT) {
        return Err(ReadError::NotABackup);
    }
    match serde_json::from_str(&text).map_err(read_error)? {
        Header { format, .. } if format != FORMAT => return Err(ReadError::NotABackup),
        Header { version, .. } if version > VERSION => return Err(ReadError::Newer),
        Header { .. } => {}
    }
    let Body { entries, aside } = serde_json::from_str(&text).map_err(read_error)?;
    let entries = entries.into_iter().map(|Entry { key, value }| match checker.check(&key, value.get()) {
        Ok(text) => Ok((key, text)),
        Err(Unreadable::Newer) => Err(ReadError::Newer),
        Err(Unreadable::Damaged) => Err(ReadError::DamagedEntry { key }),
    });
    let aside = aside.into_iter().map(|Aside { key, text }| match key.starts_with(key::PREFIX) {
        true => Ok((key, text)),
        false => Err(ReadError::DamagedEntry { key }),
    });
    Ok(Contents { entries: entries.collect::<Result<_, _>>()?, aside: aside.collect::<Result<_, _>>()? })
}

fn read_error(error: serde_json::Error) -> ReadError {
    match error.classify() {
        Category::Eof => ReadError::CutShort,
        _ => ReadError::DamagedAt { line: error.line() as u32, column: error.column() as u32 },
    }
}
