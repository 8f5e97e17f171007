//! The chess rules as wasm, for `rules.js` to time.

use caselle::chess::jobs::ChessJob;
use caselle::chess::rules::pgn::{self, Found};
use caselle::chess::rules::{GameTree, PieceLetters, Position};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn perft(depth: u8) -> f64 {
    Position::start().perft(depth) as f64
}

/// Reads every game into a tree, and gives the plies of each main line.
#[wasm_bindgen]
pub fn replay(text: &str) -> Vec<usize> {
    pgn::games(text).flat_map(|game| game.read()).map(|tree| tree.ply(tree.end())).collect()
}

/// The job by which the page has the worker read a file.
#[wasm_bindgen]
pub fn import_job() -> Option<Vec<u8>> {
    postcard::to_allocvec(&ChessJob::import(PieceLetters::English)).ok()
}

/// The page's share of an import: takes in the worker's list, and counts up to a screenful of matches.
#[wasm_bindgen]
pub fn search_list(answer: &[u8], query: &str) -> Option<usize> {
    let answer: Result<Found, pgn::ImportError> = postcard::from_bytes(answer).ok()?;
    let Found::List(list) = answer.ok()? else { return None };
    Some(list.search(query).take(100).count())
}

/// Looks for an ending as the page does after every move, and says whether it found one.
#[wasm_bindgen]
pub fn has_ended(fen: &str) -> Option<bool> {
    let tree = GameTree::new(Position::from_fen(fen).ok()?);
    Some(tree.ending(tree.end()).is_some())
}
