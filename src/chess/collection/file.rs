//! A PGN file as a collection's items, and back.

use serde::{Deserialize, Serialize};

use super::item::{NAME_TAG, item_of, tree_of};
use crate::base::text::{self, NotText};
use crate::chess::rules::PieceLetters;
use crate::chess::rules::pgn::{self, GameText, ImportError};
use crate::saves::collections::{Body, Fault, Item, MOST_ITEMS, Reader};
use crate::saves::document::Unreadable;
use crate::saves::job::Output;

pub const MOST_FILE_MEGABYTES: u32 = 300;
/// How much of the progress is reading, in percent. The rest is storing.
const READING: u64 = 85;
const MOST_FAULTS_NAMED: usize = 20;
const ITEMS_AT_ONCE: usize = 1000;

/// How many games a file had.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kept {
    pub games: u32,
    /// Those that are kept up to a fault, with the rest as a comment.
    pub cut: u32,
    /// Those that are kept as text.
    pub unread: u32,
    /// The numbers in the file of the first of both kinds.
    pub first_faults: Vec<u32>,
}

pub(super) fn read(
    file: Vec<u8>,
    own: PieceLetters,
    output: &mut dyn Output,
) -> Result<(Vec<Item>, Kept), ImportError> {
    if file.len() > (MOST_FILE_MEGABYTES as usize) << 20 {
        return Err(ImportError::TooLarge);
    }
    let text = text::decode(&file).map_err(|NotText| ImportError::NotText)?;
    drop(file);
    let (mut items, mut kept, mut bytes) = (Vec::new(), Kept::default(), 0);
    for game in pgn::games(&text) {
        if game.number > MOST_ITEMS {
            return Err(ImportError::TooManyGames);
        }
        items.push(read_game(&game, own, &mut kept));
        bytes += game.text().len() as u64;
        output.progress((bytes * READING / text.len() as u64) as u8);
    }
    if items.is_empty() { Err(ImportError::NoGame) } else { Ok((items, kept)) }
}

fn read_game(game: &GameText, own: PieceLetters, kept: &mut Kept) -> Item {
    kept.games += 1;
    let whole = match own {
        PieceLetters::English => game.read(),
        _ => game.readings(own).map(|mut readings| readings.swap_remove(0).tree),
    };
    if whole.is_err() && kept.first_faults.len() < MOST_FAULTS_NAMED {
        kept.first_faults.push(game.number);
    }
    match whole.or_else(|_| game.read_up_to_fault(own).map(|reading| reading.tree).inspect(|_| kept.cut += 1)) {
        Ok(tree) => item_of(tree),
        Err(_) => {
            kept.unread += 1;
            Item::new(String::new(), Body::Text(game.text().trim().to_owned()))
        }
    }
}

pub(super) async fn export(reader: &Reader<'_>, output: &mut dyn Output) -> Result<(), Fault> {
    let numbers = reader.numbers();
    for (index, some) in numbers.chunks(ITEMS_AT_ONCE).enumerate() {
        output.progress((index * ITEMS_AT_ONCE * 100 / numbers.len()) as u8);
        let text: Option<String> = reader.items(some).await?.iter().map(write).collect();
        output.write(&text.ok_or(Unreadable::Damaged)?);
    }
    output.end_file();
    Ok(())
}

fn write(item: &Item) -> Option<String> {
    match &item.body {
        Body::Text(text) if item.name.is_empty() => Some(format!("{text}\n\n")),
        Body::Text(text) => {
            let name = item.name.replace('\\', r"\\").replace('"', "\\\"");
            let tags = text.split_inclusive('\n').take_while(|line| line.starts_with('[') && line.ends_with("]\n"));
            let (tags, moves) = text.split_at(tags.map(str::len).sum());
            Some(format!("{tags}[{NAME_TAG} \"{name}\"]\n{moves}\n\n"))
        }
        Body::Game(_) => {
            let mut tree = tree_of(item)?;
            tree.tags_mut().set(NAME_TAG, &item.name);
            Some(pgn::write(&tree))
        }
    }
}
