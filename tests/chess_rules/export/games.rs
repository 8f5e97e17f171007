//! Prints games for `check`: a line of JSON for each, with our PGN and what it is meant to say.
//! They are seeded games, the same cut short or with a bad move, and those of the files named as arguments.

#[path = "../random_games.rs"]
mod random_games;

use caselle::base::random::Random;
use caselle::base::text;
use caselle::chess::rules::pgn::{GameError, Problem};
use caselle::chess::rules::{GameTree, NodeId, Outcome, PieceLetters, Visit, pgn};
use serde_json::{Value, json};

fn node(tree: &GameTree, id: NodeId) -> Value {
    let notes = tree.notes(id);
    let shapes = notes.shapes.iter().map(|shape| format!("{}{}{}", shape.brush.letter(), shape.from, shape.to));
    json!({
        "san": tree.san(id),
        "fen": tree.position(id).fen(),
        "clock": tree.clock(id),
        "preface": notes.preface,
        "comment": format!("{} {}", notes.commands, notes.comment).trim(),
        "nags": notes.nags,
        "shapes": shapes.collect::<Vec<_>>(),
    })
}

fn print(tree: &GameTree) {
    let moves = tree.walk().filter_map(|visit| if let Visit::Move(id) = visit { Some(node(tree, id)) } else { None });
    let game = json!({
        "pgn": pgn::write(tree),
        "tags": tree.tags().iter().collect::<Vec<_>>(),
        "result": Outcome::score(tree.result),
        "nodes": std::iter::once(node(tree, NodeId::ROOT)).chain(moves).collect::<Vec<_>>(),
    });
    println!("{game}");
}

/// Each game of a text as far as it can be played. Other variants are passed over.
fn print_all(text: &str) {
    for game in pgn::games(text) {
        match game.read_up_to_fault(PieceLetters::English) {
            Err(GameError { problem: Problem::Variant(_), .. }) => {}
            reading => print(&reading.unwrap().tree),
        }
    }
}

fn main() {
    for seed in 0..200 {
        let tree = random_games::annotated(seed);
        print(&tree);
        let text = pgn::write(&tree);
        let spaces: Vec<_> =
            text.match_indices(' ').map(|space| space.0).filter(|&at| Some(at) > text.find("\n\n")).collect();
        if !spaces.is_empty() {
            let (before, after) = text.split_at(spaces[Random::new(seed).index(spaces.len())]);
            let damaged = [before.to_owned(), format!("{before} Z9{after}")];
            let is_refused = |text: &&String| pgn::games(text).any(|game| game.read().is_err());
            damaged.iter().filter(is_refused).for_each(|text| print_all(text));
        }
    }
    for path in std::env::args().skip(1) {
        print_all(&text::decode(&std::fs::read(path).unwrap()).unwrap());
    }
}
