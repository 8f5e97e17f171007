//! Chess on paper: diagram sheets, annotated games and pictures.

mod book;
mod picture;
mod sheets;

use caselle::chess::rules::{GameTree, pgn};

fn game(text: &str) -> GameTree {
    pgn::import_game(text.as_bytes(), 1, &mut |_| {}).unwrap()
}

/// Knights go out and back, and each move has `note` after it.
fn long_game(rounds: usize, note: &str) -> String {
    ["Nf3", "Nf6", "Ng1", "Ng8"].map(|san| format!("{san} {note} ")).concat().repeat(rounds)
}

/// The start tag's attributes and the text after it, for each element with this name.
fn elements<'a>(markup: &'a str, name: &str) -> Vec<(&'a str, &'a str)> {
    let tags = markup.split('<').filter_map(|tag| tag.strip_prefix(name).filter(|rest| rest.starts_with([' ', '>'])));
    tags.map(|rest| rest.split_once('>').unwrap()).collect()
}

fn attribute<'a>(attributes: &'a str, name: &str) -> Option<&'a str> {
    attributes.split_once(&format!(" {name}=\""))?.1.split('"').next()
}

/// Each piece's drawing, column and row.
fn pieces(markup: &str) -> Vec<String> {
    let piece = |(tag, _)| ["xlink:href", "x", "y"].map(|name| attribute(tag, name).unwrap()).join(" ");
    elements(markup, "use").into_iter().map(piece).collect()
}
