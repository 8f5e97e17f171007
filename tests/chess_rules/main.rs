//! The rules of chess, its notations and its files.

mod damage;
mod endings;
mod fen;
mod letters;
mod moves;
mod notation;
mod packed;
mod packed_search;
mod pgn_addresses;
mod pgn_dialects;
mod pgn_encodings;
mod pgn_errors;
mod pgn_faults;
mod pgn_forms;
mod pgn_letters;
mod pgn_list;
mod pgn_writing;
mod random_games;
#[path = "../support/reference.rs"]
mod reference;
mod reference_files;
mod support;
mod tree;
