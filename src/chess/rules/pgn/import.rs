//! A whole file or paste, of PGN or FEN, in any encoding.

use serde::{Deserialize, Serialize};

use super::address::{self, Address};
use super::{GameError, GameList, GameText, Reading, games};
use crate::base::text::{self, NotText};
use crate::chess::rules::{GameTree, PieceLetters};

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

/// Like [`Imported`], with every reading of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Found {
    /// Never empty, and the likeliest first. With more than one, the player is to choose.
    Game(Vec<Reading>),
    List(GameList),
    Link(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImportError {
    /// More than [`MOST_MEGABYTES`].
    TooLarge,
    /// More than [`MOST_GAMES`].
    TooManyGames,
    /// An archive or a database, UTF-16 with no byte-order mark, or bytes that the file's encoding does not allow.
    NotText,
    /// Nothing in the text looks like a tag, a move or a FEN.
    NoGame,
    Game(GameError),
}

/// The file's only game in its likeliest reading, or the list of its games.
pub fn import(file: &[u8], progress: &mut dyn FnMut(u8)) -> Result<Imported, ImportError> {
    Ok(match find(file, PieceLetters::English, progress)? {
        Found::Game(mut readings) => Imported::Game(readings.swap_remove(0).tree),
        Found::List(list) => Imported::List(list),
        Found::Link(params) => Imported::Link(params),
    })
}

/// The readings of the file's only game for a player whose letters are `own`, or the list of its games.
pub fn find(file: &[u8], own: PieceLetters, progress: &mut dyn FnMut(u8)) -> Result<Found, ImportError> {
    let text = decode(file)?;
    let mut games = games(&text).peekable();
    if !games.peek().is_some_and(is_more_than_prose)
        && let Some(found) = address::find(&text)
    {
        return match found {
            Address::Ours(params) => Ok(Found::Link(params)),
            Address::Position(readings) => readings.map(Found::Game).map_err(ImportError::Game),
        };
    }
    let first = games.next().ok_or(ImportError::NoGame)?;
    if games.peek().is_none() {
        return first.readings(own).map(Found::Game).map_err(ImportError::Game);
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
    Ok(Found::List(list))
}

/// The likeliest reading of the game with this number, counting from 1.
pub fn import_game(file: &[u8], number: u32, progress: &mut dyn FnMut(u8)) -> Result<GameTree, ImportError> {
    Ok(find_game(file, number, PieceLetters::English, progress)?.swap_remove(0).tree)
}

/// The readings of the game with this number, as in [`Found::Game`].
pub fn find_game(
    file: &[u8],
    number: u32,
    own: PieceLetters,
    progress: &mut dyn FnMut(u8),
) -> Result<Vec<Reading>, ImportError> {
    numbered(&decode(file)?, number, progress)?.readings(own).map_err(ImportError::Game)
}

/// The game with this number, as [`GameText::read_up_to_fault`] gives it.
pub fn find_game_up_to_fault(
    file: &[u8],
    number: u32,
    own: PieceLetters,
    progress: &mut dyn FnMut(u8),
) -> Result<Reading, ImportError> {
    numbered(&decode(file)?, number, progress)?.read_up_to_fault(own).map_err(ImportError::Game)
}

fn numbered<'a>(text: &'a str, number: u32, progress: &mut dyn FnMut(u8)) -> Result<GameText<'a>, ImportError> {
    let mut games = games(text).inspect(|game| progress(percent_done(text, game.bytes_left)));
    games.find(|game| game.number == number).ok_or(ImportError::NoGame)
}

/// The words round a link can begin like a game, and a game can have a link in a tag or a comment.
fn is_more_than_prose(game: &GameText) -> bool {
    game.text.contains("\"]")
        || game.text.contains('{')
        || game.read().is_ok_and(|tree| tree.move_count() > 0 || game.tag("FEN").is_some())
}

fn decode(file: &[u8]) -> Result<String, ImportError> {
    if file.len() > (MOST_MEGABYTES as usize) << 20 {
        return Err(ImportError::TooLarge);
    }
    text::decode(file).map_err(|NotText| ImportError::NotText)
}

fn percent_done(text: &str, bytes_left: usize) -> u8 {
    ((text.len() - bytes_left) as u64 * 100 / text.len() as u64) as u8
}
