//! Any file is read or refused, and what is read survives both saving and exporting.
#![no_main]

use caselle::base::text;
use caselle::chess::rules::GameTree;
use caselle::chess::rules::pgn::{self, Imported};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok(Imported::List(list)) = pgn::import(file, &mut |percent| assert!(percent <= 100)) {
        assert_eq!(list.search("").count(), list.count());
    }
    let Ok(text) = text::decode(file) else { return };
    for tree in pgn::games(&text).flat_map(|game| game.read()) {
        assert!(GameTree::from_bytes(&tree.to_bytes()).as_ref() == Some(&tree));
        let exported = pgn::write(&tree);
        let games: Vec<_> = pgn::games(&exported).map(|game| game.read()).collect();
        assert!(games == [Ok(tree)], "{exported}");
    }
});
