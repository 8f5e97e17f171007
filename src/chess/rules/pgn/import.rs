//! A whole file or paste, of PGN or FEN, in any encoding.

use serde::{Deserialize, Serialize};

use super::{GameError, GameList, games};
use crate::base::text;
use crate::chess::rules::GameTree;

pub const MOST_MEGABYTES: u32 = 50;
/// More than a file of real games can hold. It bounds the list that the page must take in.
pub const MOST_GAMES: u32 = 250_000;
/// Up to this size every game is played through at once, so that the list can say which cannot be read.
const CHECKED_BYTES: usize = 1 << 20;
const MOST_ERRORS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Imported {
    /// A bare FEN is a game with no tags and no moves.
    Game(GameTree),
    /// Two or more games.
    List(GameList),
    /// The parameters of a link to a game.
    Link(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImportError {
    /// More than [`MOST_MEGABYTES`].
    TooLarge,
    /// More than [`MOST_GAMES`].
    TooManyGames,
    /// An archive, a database or some other file that is not text.
    NotText,
    /// Nothing in the text looks like a tag, a move or a FEN.
    NoGame,
    Game(GameError),
}

/// The file's only game, or the list of its games.
pub fn import(file: &[u8], progress: &mut dyn FnMut(u8)) -> Result<Imported, ImportError> {
    let text = decode(file)?;
    if let Some(params) = link_params(&text) {
        return Ok(Imported::Link(params.to_owned()));
    }
    let mut games = games(&text).peekable();
    let first = games.next().ok_or(ImportError::NoGame)?;
    if games.peek().is_none() {
        return first.read().map(Imported::Game).map_err(ImportError::Game);
    }
    let mut list = GameList::default();
    for game in std::iter::once(first).chain(games) {
        if game.number > MOST_GAMES {
            return Err(ImportError::TooManyGames);
        }
        list.add(&game);
        if text.len() <= CHECKED_BYTES && list.errors.len() < MOST_ERRORS {
            list.errors.extend(game.read().err());
        }
        progress(percent_done(&text, game.bytes_left));
    }
    Ok(Imported::List(list))
}

/// The game with this number, counting from 1.
pub fn import_game(file: &[u8], number: u32, progress: &mut dyn FnMut(u8)) -> Result<GameTree, ImportError> {
    let text = decode(file)?;
    let mut games = games(&text).inspect(|game| progress(percent_done(&text, game.bytes_left)));
    games.find(|game| game.number == number).ok_or(ImportError::NoGame)?.read().map_err(ImportError::Game)
}

/// What follows the route, if the text is just the address of one of our games.
fn link_params(text: &str) -> Option<&str> {
    let address = Some(text.trim()).filter(|text| !text.contains(char::is_whitespace))?;
    let (path, params) = address.split_once(['?', '#'])?;
    let is_ours = path.trim_end_matches('/').ends_with("/chess");
    (is_ours && ["id=", "game=", "fen=", "moves="].iter().any(|name| params.contains(name))).then_some(params)
}

fn decode(file: &[u8]) -> Result<String, ImportError> {
    if file.len() > (MOST_MEGABYTES as usize) << 20 {
        return Err(ImportError::TooLarge);
    }
    let text = text::decode(file);
    // Old programs pad a text file's end with zeros or Ctrl-Z.
    let opening = text.trim_end_matches(['\0', '\u{1a}']).bytes().take(512);
    let control_codes = opening.filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()).count();
    if control_codes > 4 { Err(ImportError::NotText) } else { Ok(text) }
}

fn percent_done(text: &str, bytes_left: usize) -> u8 {
    ((text.len() - bytes_left) as u64 * 100 / text.len() as u64) as u8
}
