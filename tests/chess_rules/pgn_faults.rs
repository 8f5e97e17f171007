//! A refused game, opened as far as it can be played.

use caselle::chess::rules::PieceLetters::{self, English, German, Italian, Russian};
use caselle::chess::rules::pgn::{self, Problem};
use caselle::chess::rules::{GameTree, MOST_PLIES, Outcome};

use crate::support::{import, movetext, read};

fn reading(text: &str, own: PieceLetters) -> Result<(PieceLetters, GameTree), Problem> {
    let reading = pgn::games(text).next().unwrap().read_up_to_fault(own).map_err(|error| error.problem)?;
    assert_eq!(read(pgn::write(&reading.tree)), reading.tree, "{text}");
    Ok((reading.letters, reading.tree))
}

fn assert_opens(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert!(import(text).is_err(), "{text}");
        assert_eq!(movetext(&reading(text, English).unwrap().1), *expected, "{text}");
    }
}

#[test]
fn the_rest_of_the_main_line_becomes_a_comment_and_the_result_stays() {
    assert_opens(&[
        ("1. e4 e5 2. Nf3 -- 3. Nxe5 *", "1. e4 e5 2. Nf3 { -- 3. Nxe5 } *"),
        ("1. d4 d5 2. c4 e6 3. Z0 1-0", "1. d4 d5 2. c4 e6 { 3. Z0 } 1-0"),
        ("1. e4 e5 2. Nf3 d6 3. Bb5+ Nf6 4. O-O *", "1. e4 e5 2. Nf3 d6 3. Bb5+ { Nf6 4. O-O } *"),
        ("1. e5 e6 ½ - ½ {Late} ; note", "{ 1. e5 e6 Late note } 1/2-1/2"),
        ("1. e4 {Good} e4!? (1... c5 1-0) 2. d4+ 0-1", "1. e4 { Good e4!? (1... c5 1-0) 2. d4+ } 0-1"),
        ("1. e4 e4 White resigns", "1. e4 { e4 White resigns } 0-1"),
        ("1. e4 e5 2. Kx", "1. e4 e5 { 2. Kx } *"),
        ("[Result \"0-0\"] 1. e4 e4 0-0 {Late}", "1. e4 { e4 Late } *"),
    ]);
}

#[test]
fn the_tags_stay_and_no_later_clock_or_arrow_is_applied() {
    let text = "[White \"A\"] [Result \"0-1\"] 1. e4 {[%clk 0:05:00]} e4 {[%clk 0:04:00] [%cal Ge2e4] Oops}";
    let tree = reading(text, English).unwrap().1;
    assert_eq!((tree.tags().get("White"), tree.result), (Some("A"), Some(Outcome::BlackWins)));
    let notes = tree.notes(tree.end());
    assert_eq!((tree.clock(tree.end()), notes.shapes.len()), (Some(300_000), 0));
    assert_eq!(notes.comment, "e4 ([ %clk 0:04:00] [ %cal Ge2e4] Oops)");

    let aside = read("1. e4 {[%clk 0:05:00]} (1. -- {[%clk 0:04:00]})");
    assert_eq!(aside.clock(aside.end()), Some(300_000));
}

#[test]
fn a_fault_in_a_variation_costs_only_the_rest_of_it() {
    assert_opens(&[
        ("1. e4 (1. d4 d5 2. d5 (2. c4) e6) e5 *", "1. e4 (1. d4 d5 { 2. d5 (2. c4) e6 }) 1... e5 *"),
        ("1. e4 ({Or} 1. Ke2 e6) (1. c4) e5", "1. e4 { (Or) 1. Ke2 e6 } (1. c4) 1... e5 *"),
        ("1. e4 (1. d4 d5 (1... d4) 2. c4) e5", "1. e4 (1. d4 d5 { 1... d4 } 2. c4) 1... e5 *"),
        ("1. e4 (1. d5) e5 2. e5 d6 1-0", "1. e4 { 1. d5 } 1... e5 { 2. e5 d6 } 1-0"),
        ("[Event \"1\"] (1. d4) 1. e4 e5", "{ (1. d4) } 1. e4 e5 *"),
        ("1. e4 ((1. d4) 1. c4) e5", "1. e4 ({ (1. d4) } 1. c4) 1... e5 *"),
    ]);
}

#[test]
fn what_is_never_closed_becomes_a_comment() {
    assert_opens(&[
        ("1. e4 {Best by far e5 2. Nf3 1-0", "1. e4 { Best by far e5 2. Nf3 } 1-0"),
        ("1. e4 {[%clk 0:01:00] e5 *\n", "1. e4 { [ %clk 0:01:00] e5 } *"),
        ("[Result \"0-1\"] 1. e4 {He led 1-0", "1. e4 { He led 1-0 } 0-1"),
        ("1. e4 (1. c4) e5 (1... c5 (1... e6) 2. Nf3 0-1", "1. e4 (1. c4) 1... e5 { (1... c5 (1... e6) 2. Nf3 } 0-1"),
        ("1. e4 (1. d4 {Solid) e5 1-0", "1. e4 { (1. d4 (Solid) e5 } 1-0"),
        ("1. e4 e4 (1... c5 2. d4 1-0", "1. e4 { e4 (1... c5 2. d4 } 1-0"),
    ]);
}

#[test]
fn the_language_is_the_one_that_gets_furthest() {
    let opened = |text, own| reading(text, own).map(|(letters, tree)| (letters, movetext(&tree))).unwrap();
    assert_eq!(
        opened("1. e4 e5 2. Sf3 Sc6 3. Lb5 Lb5", English),
        (German, "1. e4 e5 2. Nf3 Nc6 3. Bb5 { Lb5 } *".into())
    );
    assert_eq!(opened("1. e4 (1. Cf3 Cf3) e5", Italian), (Italian, "1. e4 (1. Nf3 { Cf3 }) 1... e5 *".into()));
    assert_eq!(opened("1. e4 e4", Russian).0, English);
    assert_eq!(opened("1. Sf3 Sf6 2. e4 Sxe4 3. Ld3", English).1, "1. Nf3 Nf6 2. e4 Nxe4 3. Bd3 *");
}

#[test]
fn a_fault_that_is_not_in_the_moves_is_still_refused() {
    let problem = |text: &str| reading(text, English).unwrap_err();
    assert_eq!(problem("[Variant \"Atomic\"] 1. e4"), Problem::Variant("Atomic".into()));
    assert!(matches!(problem("[FEN \"8/8\"] 1. e4"), Problem::Fen(_)));
    assert_eq!(problem(&format!("1. e4 e4 {}", "(".repeat(201))), Problem::TooDeep);
    assert_eq!(problem(&format!("1. e4 e4 {{{}}}", "x".repeat(4 << 20))), Problem::TooMuchText);
    assert_eq!(problem(&"Nf3 Nf6 Ng1 Ng8 ".repeat(MOST_PLIES / 4 + 1)), Problem::TooLong);
}

#[test]
fn a_game_s_own_text_reads_as_the_same_game() {
    let texts = ["[White \"A\"]\n\n1. e4 1-0 {Won}", "{First} 1. d4 *"];
    let file = format!("Club games\n\n{}\n\nRound two\n{}\n", texts[0], texts[1]);
    assert_eq!(pgn::games(&file).map(|game| game.text()).collect::<Vec<_>>(), texts);
    assert!(pgn::games(&file).all(|game| game.read() == Ok(read(game.text()))));
}
