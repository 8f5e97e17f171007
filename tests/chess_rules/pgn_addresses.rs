//! Pasted addresses: our links, and other sites' analysis boards.

use caselle::chess::rules::pgn::{ImportError, Imported, Problem};
use caselle::chess::rules::{FenError, Position};

use crate::support::{START, game, import, movetext, problem, read};

const FEN: &str = "r3k3/8/8/8/8/8/8/R3K3 b Qq - 2 9";

fn among_words(address: &str) -> [String; 6] {
    [
        format!(" {address}\n"),
        format!("What now? {address}."),
        format!("Look ({address}), a draw"),
        format!("[This one]({address})"),
        format!("1. Open <{address}>\n2. Think"),
        format!("e4 was wrong:\n{address}\nSee you at 7"),
    ]
}

#[test]
fn an_analysis_address_gives_its_position() {
    let spaced = |space| FEN.replace(' ', space);
    for address in [
        format!("https://lichess.org/analysis/{}", spaced("_")),
        format!("lichess.org/analysis/standard/{}?color=white#0", spaced("_")),
        format!("https://lichess.org/analysis/fromPosition/{}", spaced("%20")),
        format!("https://lichess.org/editor/{}", spaced("_")),
        format!("https://lichess.org/editor?fen={}", spaced("+")),
        format!("https://www.chess.com/analysis?fen={}&flip=false", spaced("+").replace('/', "%2F")),
        format!("https://example.org/board?tab=1&fen={}", spaced("%20")),
        format!("https://www.chess.com/analysis?fen={FEN}&tab=analysis"),
    ] {
        for text in among_words(&address) {
            assert_eq!(read(&text), game(FEN, ""), "{text}");
        }
    }
}

#[test]
fn an_address_gives_its_variant_and_side() {
    let start = Position::chess960(518).unwrap();
    let tree = read(format!("https://lichess.org/analysis/chess960/{}?color=black", START.replace(' ', "_")));
    assert_eq!((*tree.start(), tree.tags().get("Orientation")), (start, Some("black")));
    assert_eq!(problem(format!("lichess.org/analysis/atomic/{FEN}")), Problem::Variant("atomic".into()));
}

#[test]
fn an_address_with_a_bad_fen_or_none_is_refused() {
    assert_eq!(problem("https://lichess.org/analysis/8/8/8/8/8"), Problem::Fen(FenError::Ranks(5)));
    assert_eq!(problem("https://lichess.org/analysis/4x3/8/8/8/8/8/8/4K3_w"), Problem::Fen(FenError::Letter('x')));
    for text in ["https://lichess.org/analysis", "https://example.org/chess?grid=3", "https://example.org/editor/help"]
    {
        assert_eq!(import(text), Err(ImportError::NoGame), "{text}");
    }
}

#[test]
fn our_links_open_with_or_without_words_round_them() {
    for params in ["id=a&game=AQ", "fen=k7/8/8/8/8/8/8/KR6+w&solve=Rb2,Ka7", "solve=e4", "exercise=AQAAABUA"] {
        for text in among_words(&format!("https://example.org/chess/?{params}")) {
            assert_eq!(import(&text), Ok(Imported::Link(params.into())), "{text}");
        }
    }
}

#[test]
fn a_game_that_mentions_an_address_is_still_the_game() {
    let address = format!("https://lichess.org/analysis/{}", FEN.replace(' ', "_"));
    for text in [format!("[Site \"{address}\"] 1. e4"), format!("1. e4 *\n\nSee {address}")] {
        assert_eq!(movetext(&read(text)), "1. e4 *");
    }
    assert!(matches!(problem(format!("1. e4 e4 {{ {address} }}")), Problem::Move { .. }));
}
