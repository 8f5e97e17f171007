//! Writing and reading the backup file.

use serde::{Deserialize, Serialize};
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::check::{Checker, Contents};
use crate::base::text::{self, NotText};
use crate::saves::document::{self, Unreadable};
use crate::saves::key;

const FORMAT: &str = "caselle-backup";
const VERSION: u32 = 2;
/// A larger file is refused unread. The worker holds about four times a file's size.
pub const LARGEST_MEGABYTES: u32 = 300;
/// An export goes on in a new file from this size, which leaves room for the largest game that can be imported.
const FULL_BYTES: usize = 100 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReadError {
    NotABackup,
    Newer,
    CutShort,
    DamagedAt {
        line: u32,
        column: u32,
    },
    DamagedEntry {
        key: String,
    },
    /// Neither UTF-8 nor UTF-16 with a byte-order mark.
    NotText,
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

/// Writes files with one entry to a line.
#[derive(Default)]
pub struct Writer {
    /// What has yet to be handed on.
    pub text: String,
    aside: Vec<String>,
    entries: usize,
    /// The size of the file so far, with `aside`.
    bytes: usize,
}

impl Writer {
    pub fn begin() -> Self {
        Self { text: format!(r#"{{"format":"{FORMAT}","version":{VERSION},"entries":["#), ..Self::default() }
    }

    pub fn add(&mut self, key: &str, text: &str, checker: &Checker) {
        let (key, is_readable) = (key.to_owned(), checker.check(key, text, &mut Contents::default()).is_ok());
        match serde_json::from_str(text) {
            Ok(value) if is_readable => {
                let line = document::to_json(&Entry { key, value });
                self.text.extend([if self.entries == 0 { "\n" } else { ",\n" }, &line]);
                (self.entries, self.bytes) = (self.entries + 1, self.bytes + line.len());
            }
            _ => {
                let line = document::to_json(&Aside { key, text: text.to_owned() });
                self.bytes += line.len();
                self.aside.push(line);
            }
        }
    }

    pub fn is_full(&self) -> bool {
        self.bytes >= FULL_BYTES
    }

    /// The rest of the file.
    pub fn end(self) -> String {
        format!("{}\n],\"aside\":[{}]}}\n", self.text, self.aside.join(",\n"))
    }
}

/// `progress` takes the percentage of the entries that have been checked.
pub fn read<'a>(
    bytes: Vec<u8>,
    checker: &Checker<'a>,
    progress: &mut dyn FnMut(usize),
) -> Result<Contents<'a>, ReadError> {
    let text = text::decode_unicode(&bytes).map_err(|NotText| ReadError::NotText)?;
    drop(bytes);
    if !text.contains(FORMAT) {
        return Err(ReadError::NotABackup);
    }
    match serde_json::from_str(&text).map_err(read_error)? {
        Header { format, .. } if format != FORMAT => return Err(ReadError::NotABackup),
        Header { version, .. } if version > VERSION => return Err(ReadError::Newer),
        Header { .. } => {}
    }
    let Body { entries, aside } = serde_json::from_str(&text).map_err(read_error)?;
    let mut keys = entries.iter().map(|entry| &entry.key).chain(aside.iter().map(|entry| &entry.key));
    if let Some(key) = keys.find(|key| !key.starts_with(key::PREFIX) || key.contains('\0')) {
        return Err(ReadError::DamagedEntry { key: key.clone() });
    }
    let (mut contents, count) = (Contents::default(), entries.len());
    for (index, Entry { key, value }) in entries.into_iter().enumerate() {
        progress(index * 100 / count);
        match checker.check(&key, value.get(), &mut contents) {
            Ok(()) => {}
            // It may belong to a game that this release does not have.
            Err(_) if !checker.knows(&key) => contents.unreadable.push((key, value.get().into())),
            Err(Unreadable::Newer) => return Err(ReadError::Newer),
            Err(Unreadable::Damaged) => return Err(ReadError::DamagedEntry { key }),
        }
    }
    for Aside { key, text } in aside {
        checker.keep((key, text), &mut contents);
    }
    contents.set_headless_pages_aside();
    Ok(contents)
}

fn read_error(error: serde_json::Error) -> ReadError {
    match error.classify() {
        Category::Eof => ReadError::CutShort,
        _ => ReadError::DamagedAt { line: error.line() as u32, column: error.column() as u32 },
    }
}
