//! Writing and reading the backup file.

use serde::{Deserialize, Serialize};
use serde_json::error::Category;
use serde_json::value::{RawValue, to_raw_value};

use super::Stored;
use crate::base::calendar::Day;
use crate::base::game::{Game, Kind};
use crate::base::text;
use crate::chess::game::Chess;
use crate::maze::game::MazeGame;
use crate::mines::game::Minesweeper;
use crate::saves::document::{self, Unreadable};
use crate::saves::games::Save;
use crate::saves::key::{self, Key};
use crate::saves::results::Results;

const FORMAT: &str = "caselle-backup";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refused {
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
pub fn write(stored: &[Stored]) -> String {
    let (mut entries, mut aside) = (Vec::new(), Vec::new());
    for (key, text) in stored {
        match checked(key, text).and(serde_json::from_str(text).map_err(|_| Unreadable::Damaged)) {
            Ok(value) => entries.push(document::to_json(&Entry { key: key.clone(), value })),
            Err(_) => aside.push(document::to_json(&Aside { key: key.clone(), text: text.clone() })),
        }
    }
    let (entries, aside) = (entries.join(",\n"), aside.join(",\n"));
    format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"entries\":[\n{entries}\n],\"aside\":[{aside}]}}\n")
}

pub fn read(bytes: &[u8]) -> Result<Contents, Refused> {
    let text = text::decode(bytes);
    if !text.contains(FORMAT) {
        return Err(Refused::NotABackup);
    }
    match serde_json::from_str(&text).map_err(refusal)? {
        Header { format, .. } if format != FORMAT => return Err(Refused::NotABackup),
        Header { version, .. } if version > VERSION => return Err(Refused::Newer),
        Header { .. } => {}
    }
    let Body { entries, aside } = serde_json::from_str(&text).map_err(refusal)?;
    let entries = entries.into_iter().map(|Entry { key, value }| match checked(&key, value.get()) {
        Ok(text) => Ok((key, text)),
        Err(Unreadable::Newer) => Err(Refused::Newer),
        Err(Unreadable::Damaged) => Err(Refused::DamagedEntry { key }),
    });
    let aside = aside.into_iter().map(|Aside { key, text }| match key::is_ours(&key) {
        true => Ok((key, text)),
        false => Err(Refused::DamagedEntry { key }),
    });
    Ok(Contents { entries: entries.collect::<Result<_, _>>()?, aside: aside.collect::<Result<_, _>>()? })
}

fn refusal(error: serde_json::Error) -> Refused {
    match error.classify() {
        Category::Eof => Refused::CutShort,
        _ => Refused::DamagedAt { line: error.line() as u32, column: error.column() as u32 },
    }
}

/// The value as this release would store it, so that equal values have equal texts.
pub fn checked(key: &str, text: &str) -> Result<String, Unreadable> {
    Ok(match Key::parse(key).ok_or(Unreadable::Damaged)? {
        Key::Game(kind, _) => document::encode(&replayed(kind, document::decode(text)?)?),
        Key::Current(_) => document::encode(&document::decode::<String>(text)?),
        Key::Results(..) => document::encode(&document::decode::<Results>(text)?),
        Key::Daily(_) => document::encode(&document::decode::<Vec<Day>>(text)?),
        Key::Settings(_) => document::encode(&document::decode::<serde_json::Map<_, _>>(text)?),
    })
}

fn replayed(kind: Kind, save: Save) -> Result<Save, Unreadable> {
    fn replay<G: Game>(save: Save) -> Result<Save, Unreadable> {
        let game = to_raw_value(&save.restore::<G>()?.record()).map_err(|_| Unreadable::Damaged)?;
        Ok(Save { game, ..save })
    }
    match kind {
        Kind::Maze => replay::<MazeGame>(save),
        Kind::Chess => replay::<Chess>(save),
        Kind::Mines => replay::<Minesweeper>(save),
    }
}
