//! For `check`: keeps the PGN on standard input as a collection, and prints its export.

#![allow(dead_code, reason = "the tests of the saves use the rest of these modules")]

#[path = "../../saves/memory.rs"]
mod memory;
#[path = "../../saves/shelf.rs"]
mod shelf;

fn main() {
    let club = shelf::Club::new();
    club.keep("all", &std::io::read_to_string(std::io::stdin()).unwrap()).unwrap();
    print!("{}", club.export(shelf::stored("all")));
}
