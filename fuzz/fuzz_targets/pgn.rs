//! Any file is read or refused, and what is read, whole or up to a fault, survives both saving and exporting.
#![no_main]

use caselle::base::text;
use caselle::chess::rules::pgn::{self, Imported};
use caselle::chess::rules::{GameTree, PieceLetters};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok(Imported::List(list)) = pgn::import(file, &mut |percent| assert!(percent <= 100)) {
        assert_eq!(list.search("").count(), list.count());
    }
    let Ok(text) = text::decode(file) else { return };
    let folded = pgn::folded(&text);
    assert!(pgn::search_words(&text).iter().all(|word| folded.contains(word)));
    for game in pgn::games(&text) {
        let (whole, opened) = (game.read(), game.read_up_to_fault(PieceLetters::English).map(|reading| reading.tree));
        match &whole {
            Err(error) if error.problem.is_in_moves() => assert!(opened.is_ok()),
            _ => assert!(opened == whole),
        }
        let Ok(tree) = opened else { continue };
        assert!(GameTree::from_bytes(&tree.to_bytes()).as_ref() == Some(&tree));
        let exported = pgn::write(&tree);
        let games: Vec<_> = pgn::games(&exported).map(|game| game.read()).collect();
        assert!(games == [Ok(tree)], "{exported}");
    }
});
