//! Prints games for `check`: a line of JSON for each, with our PGN and what it is meant to say.
//! They are seeded games, and those of the files named as arguments.

#[path = "../random_games.rs"]
mod random_games;

use caselle::base::text;
use caselle::chess::rules::{GameTree, NodeId, Outcome, Visit, pgn};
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

fn main() {
    (0..200).for_each(|seed| print(&random_games::annotated(seed)));
    for path in std::env::args().skip(1) {
        let file = text::decode(&std::fs::read(path).unwrap()).unwrap();
        pgn::games(&file).for_each(|game| print(&game.read().unwrap()));
    }
}
