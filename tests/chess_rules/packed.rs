use caselle::chess::rules::{GameTree, NodeId, Position};

use crate::random_games::annotated;
use crate::support::{START, game, read};

/// Saves and links hold these for ever.
const SAMPLES: [(&str, &str); 6] = [
    ("1. e4 {[%eval 0]} *", "AQAAABUHCVslZXZhbCAwXQA"),
    ("1. e4 e5 *", "AQAAABUQAA"),
    (
        "[White \"Élève\"] [Round \"3\"] {Start} 1. e4! {[%clk 0:04:59.5] [%csl Rd5] [%cal Gg1f3] Best} ({Or} 1. d4) e5 1-0",
        "AQABAgVSb3VuZAEzBVdoaXRlB8OJbMOodmUDBVN0YXJ0FQLsoxIDBEJlc3QFAQbjMQbGCgETBAJPcgAQAA",
    ),
    (
        "[Variant \"Chess960\"] [FEN \"bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1\"] 1. g3 0-1",
        "AQEAAgAYAA",
    ),
    (
        "[FEN \"r3k3/1P6/8/8/8/8/8/4K2R w Kq - 4 30\"] 30. O-O (30. bxa8=N) (30. b8=R+) 1/2-1/2",
        "AQIjcjNrMy8xUDYvOC84LzgvOC84LzRLMlIgdyBLcSAtIDQgMzADAAoBGgABHAAA",
    ),
    (
        "[Variant \"Chess960\"] [FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"] 1. O-O *",
        "AQMeNGszLzgvOC84LzgvOC84LzRLMlIgdyBLIC0gMCAxAAAKAA",
    ),
];

#[test]
fn the_format_never_changes() {
    for (pgn, text) in SAMPLES {
        assert_eq!(GameTree::from_text(text), Some(read(pgn)), "{pgn}");
        assert_eq!(read(pgn).to_text(), text);
    }
}

#[test]
fn a_move_is_its_index_among_the_legal_moves() {
    let start = Position::from_fen("r3k3/1P6/8/3pP3/8/8/8/4K2R w Kq d6").unwrap();
    for (index, step) in (8..).zip(start.legal_moves()) {
        let mut tree = GameTree::new(start);
        tree.play(NodeId::ROOT, step).unwrap();
        assert!(tree.to_bytes().ends_with(&[index, 0]));
    }
}

#[test]
fn trees_survive_and_every_cut_is_noticed() {
    for seed in 0..200 {
        let tree = annotated(seed);
        let bytes = tree.to_bytes();
        assert_eq!(GameTree::from_bytes(&bytes), Some(tree));
        assert!((0..bytes.len()).step_by(37).all(|len| GameTree::from_bytes(&bytes[..len]).is_none()));
    }
}

#[test]
fn the_last_of_218_moves_survives() {
    let tree = game("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -", "Rhg8");
    assert_eq!(GameTree::from_bytes(&tree.to_bytes()), Some(tree));
}

#[test]
fn damaged_bytes_are_refused() {
    assert_eq!(GameTree::from_bytes(&[1, 0, 0, 0, 0]), Some(game(START, "")));
    let damaged: [(&str, &[u8]); 7] = [
        ("a later version", &[2, 0, 0, 0, 0]),
        ("bytes after the end", &[1, 0, 0, 0, 0, 0]),
        ("a 21st opening move", &[1, 0, 0, 0, 28, 0]),
        ("a variation of no move", &[1, 0, 0, 0, 1, 8, 0, 0]),
        ("start 960", &[1, 1, 0xC0, 7, 0, 0, 0]),
        ("a comment longer than memory", &[1, 0, 0, 0, 3, 255, 255, 255, 255, 255, 255, 255, 255, 127, 0]),
        ("a comment that is not UTF-8", &[1, 0, 0, 0, 3, 1, 255, 0]),
    ];
    for (fault, bytes) in damaged {
        assert_eq!(GameTree::from_bytes(bytes), None, "{fault}");
    }
}
