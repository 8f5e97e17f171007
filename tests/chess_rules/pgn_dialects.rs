//! What other programs write beyond the standard: forfeits, diagrams and names for standard chess.

use caselle::chess::rules::pgn::{self, Problem};

use crate::support::{game, import, list, movetext, problem, read};

const OPENING: &str = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5";

/// What follows the opening once the game is exported, and its `Termination`.
fn ending(tag: &str, end: &str) -> (String, Option<String>) {
    let tree = read(format!("[Result \"{tag}\"]\n\n{OPENING} {end}"));
    assert_eq!(read(pgn::write(&tree)), tree);
    (movetext(&tree)[OPENING.len() + 1..].to_owned(), tree.tags().get("Termination").map(str::to_owned))
}

#[test]
fn a_forfeit_in_the_tag_is_the_result_and_its_sign_is_no_move() {
    let double = ["0-0", "0–0", "0:0", "0 - 0", "--", "-/-", "-:-"].map(|sign| (sign, "*", "double forfeit"));
    let white = ["+/-", "+:-", "+-", "+ : –"].map(|sign| (sign, "1-0", "forfeit"));
    let black = ["-/+", "-:+", "-+"].map(|sign| (sign, "0-1", "forfeit"));
    for (sign, result, words) in [&double[..], &white, &black].concat() {
        for end in [sign, "", "*", result] {
            assert_eq!(ending(sign, end), (result.into(), Some(words.into())), "{sign}, ending in {end}");
        }
    }
    assert_eq!(ending("0-0", "0-0 {Both left}\n\nRound two").0, "{ Both left } *");
    assert_eq!(ending("0-0", "0-0\n-----\n").0, "*");
    assert_eq!(ending("--", "1-0"), ("1-0".into(), None));
    assert_eq!(read("[Result \"0-0\"] [Termination \"Both late\"] 0-0").tags().get("Termination"), Some("Both late"));
}

#[test]
fn castling_and_evaluations_before_a_forfeit_are_kept() {
    for (tag, end, expected) in [
        ("0-0", "4. 0-0 0-0 0-0", "4. O-O O-O *"),
        ("0-0", "4. 0-0 0-0 *", "4. O-O O-O *"),
        ("0-0", "4. 0-0", "4. O-O *"),
        ("0-0", "O-O", "4. O-O *"),
        ("*", "0-0", "4. O-O *"),
        ("+/-", "4. Bxf7+ +/- +:-", "4. Bxf7+ $16 1-0"),
    ] {
        assert_eq!(ending(tag, end).0, expected, "{end}");
    }
    assert!(import(format!("[Result \"0-0\"] {OPENING} 0-0 Zf3")).is_err());
}

#[test]
fn forfeited_games_are_told_apart_in_a_list() {
    let file = ["+/-", "0-0", "-:+", "--"].map(|sign| format!("[Event \"Cup\"]\n[Result \"{sign}\"]\n\n{sign}\n\n"));
    let list = list(&file.concat());
    assert_eq!(list.search("").map(|game| game.result).collect::<Vec<_>>(), ["1-0", "*", "0-1", "*"]);
    assert_eq!(list.errors, []);
}

#[test]
fn a_request_for_a_diagram_is_a_glyph() {
    for text in ["1.e4 e5 2.Nf3 D Nc6 *", "1.e4 e5 2.Nf3 [#] Nc6", "1.e4 e5 2.Nf3\n[#]\n2...Nc6", "1.e4 e5 2.Sf3 D Sc6"]
    {
        assert_eq!(movetext(&read(text)), "1. e4 e5 2. Nf3 $201 Nc6 *", "{text}");
    }
    assert_eq!(movetext(&read("1. e4 d5 2. exd5 D:d5 D 3. Df3 Dxf3")), "1. e4 d5 2. exd5 Qxd5 $201 3. Qf3 Qxf3 *");
    assert_eq!(movetext(&read("{Start} [#] 1. e4")), "{ Start } 1. e4 *");
}

#[test]
fn a_piece_letter_that_stands_apart_is_no_glyph() {
    for (text, letter) in [("1. e4 e5 2. D f3", "D"), ("1. e4 e5 2. N f3", "N")] {
        assert!(matches!(problem(text), Problem::Move { text, .. } if text == letter));
    }
}

#[test]
fn odds_and_other_set_positions_are_standard_chess() {
    let fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w KQkq - 0 1";
    for name in ["Odds Chess", "odds", "Handicap", "From Position", "Custom position", "Thematic", "Normal Chess"] {
        let tree = read(format!("[Variant \"{name}\"] [FEN \"{fen}\"] 1. e4 e5"));
        assert_eq!(tree, game(&fen.replace("KQkq", "Kkq"), "e4 e5"), "{name}");
    }
    for name in ["Odds Chess", "Antichess"] {
        assert_eq!(problem(format!("[Variant \"{name}\"] 1. e4")), Problem::Variant(name.into()));
    }
}
