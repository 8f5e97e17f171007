//! Any link opens a game or is refused, and the link to that game opens the same moves.
#![no_main]

use caselle::base::link::Params;
use caselle::base::pack;
use caselle::chess::game::Chess;
use caselle::chess::link;
use caselle::saves::opening::Openable;

fn open(query: &str) {
    let Ok(Some(linked)) = Chess::from_link(&Params::parse(query), 0) else { return };
    let written = link::write(&linked.game, "a1").encode();
    let reopened = Chess::from_link(&Params::parse(&written), 0).unwrap().unwrap();
    assert_eq!(link::write(&reopened.game, "a1").encode(), written);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    open(&String::from_utf8_lossy(bytes));
    // The fuzzer gets much further into the packed game if it need not find its way through base64.
    open(&format!("game={}", pack::to_text(bytes)));
});
