//! The chess rules as wasm, for `rules.js` to time.

use caselle::base::job::run_encoded;
use caselle::chess::jobs::ChessJob;
use caselle::chess::rules::pgn::{self, Imported};
use caselle::chess::rules::{GameTree, Position};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn perft(depth: u8) -> f64 {
    Position::start().perft(depth) as f64
}

/// Reads every game into a tree, and gives the plies of their main lines.
#[wasm_bindgen]
pub fn replay(text: &str) -> usize {
    pgn::games(text).flat_map(|game| game.read()).map(|tree| tree.ply(tree.end())).sum()
}

/// The worker's share of an import.
#[wasm_bindgen]
pub fn import_file(file: Vec<u8>) -> Option<Vec<u8>> {
    run_encoded::<ChessJob>(&postcard::to_allocvec(&ChessJob::import()).ok()?, Some(file), &mut |_| {})
}

/// The page's share: takes in the worker's list, and counts up to a screenful of matches.
#[wasm_bindgen]
pub fn search_list(answer: &[u8], query: &str) -> Option<usize> {
    let answer: Result<Imported, pgn::ImportError> = postcard::from_bytes(answer).ok()?;
    let Imported::List(list) = answer.ok()? else { return None };
    Some(list.search(query).take(100).count())
}

/// Looks for an ending as the page does after every move, and says whether it found one.
#[wasm_bindgen]
pub fn has_ended(fen: &str) -> Option<bool> {
    let tree = GameTree::new(Position::from_fen(fen).ok()?);
    Some(tree.ending(tree.end()).is_some())
}
