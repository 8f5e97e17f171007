use caselle::chess::rules::{GameTree, NodeId, Position, pgn};

use crate::random_games::annotated;
use crate::support::{START, game, movetext, read};

#[test]
fn the_export_format() {
    let tree = read(
        r#"[ECO "C20"] [White "A \"B\" \\"] {Start} 1.e4! {Best [%cal Ge2e4,Rd5] [%clk 1:02:03.40]} e5 ({Or} c5 Nf3)
        2.Qh5 {[%clk 0:00]} Nc6 3.Bc4 Nf6?? 4.Qxf7 1-0"#,
    );
    let expected = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A \"B\" \\"]
[Black "?"]
[Result "1-0"]
[ECO "C20"]

{ Start } 1. e4 $1 { [%clk 1:02:03.4] [%csl Rd5] [%cal Ge2e4] Best } 1... e5 (
{ Or } 1... c5 2. Nf3) 2. Qh5 { [%clk 0:00:00] } 2... Nc6 3. Bc4 Nf6 $4
4. Qxf7# 1-0

"#;
    assert_eq!(pgn::write(&tree), expected);
}

#[test]
fn another_start_is_written_with_its_fen_and_variant() {
    let text = pgn::write(&game("4k3/8/8/8/8/8/8/R3K3 b Q - 2 9", "Kd7"));
    assert!(text.ends_with("[FEN \"4k3/8/8/8/8/8/8/R3K3 b Q - 2 9\"]\n[SetUp \"1\"]\n\n9... Kd7 *\n\n"), "{text}");
    let text = pgn::write(&GameTree::new(Position::chess960(518).unwrap()));
    assert!(text.contains(&format!("[FEN \"{START}\"]\n[SetUp \"1\"]\n[Variant \"Chess960\"]")), "{text}");
}

#[test]
fn tags_after_the_seven_are_in_ascii_order() {
    let mut tree = GameTree::new(Position::chess960(0).unwrap());
    for name in ["WhiteElo", "annotator", "TimeControl", "EventDate", "ECO", "PlyCount", "White"] {
        tree.tags_mut().set(name, "1");
    }
    let text = pgn::write(&tree);
    let names: Vec<_> = text.lines().filter_map(|line| line.strip_prefix('[')?.split(' ').next()).collect();
    let others = "ECO EventDate FEN PlyCount SetUp TimeControl Variant WhiteElo annotator";
    assert_eq!(names.join(" "), format!("Event Site Date Round White Black Result {others}"));
    assert_eq!(read(text), tree);
}

#[test]
fn a_date_takes_the_standard_form_and_anything_else_stays_as_typed() {
    let dates = [
        ("2026.12.26", "26/12/2026|26.12.2026|2026-12-26|2026/12/26|12/26/2026|20261226|2026. 12. 26.|26-12-2026"),
        ("2026.12.26", "26 Dec 2026|December 26th, 2026|26 dicembre 2026|26 декабря 2026 г.|26 Aralık 2026"),
        ("2026.04.03", "3/4/2026|2026.4.3|April 3 2026"),
        ("2026.12.??", "12/2026|2026-12|Dec 2026|??.12.2026|2026.12.??"),
        ("2026.??.??", "2026| 2026 |2026.?.?"),
        ("2024.02.29", "29.2.2024"),
        ("19??.??.??", "19??"),
        ("????.??.??", "??/??/????"),
    ];
    let others =
        "29.2.2026|13/13/2026|26/12/26|2025-26|2025/2026|Marathon 2026|Boxing Day|+1/1/2026|1.1.2026 10:00|ééééé";
    let dates = dates.into_iter().flat_map(|(written, typed)| typed.split('|').map(move |typed| (typed, written)));
    for (typed, written) in dates.chain(others.split('|').map(|typed| (typed, typed))) {
        let mut tree = game(START, "e4");
        tree.tags_mut().set("Date", typed);
        let text = pgn::write(&tree);
        assert!(text.contains(&format!("[Date \"{written}\"]")), "{typed}: {text}");
        tree.tags_mut().set("Date", written);
        assert_eq!([read(text), read(format!("[Date \"{typed}\"] 1. e4 *"))], [tree.clone(), tree]);
    }
}

#[test]
fn a_comment_cannot_break_out_of_its_braces() {
    let mut tree = game(START, "e4");
    tree.notes_mut(NodeId::ROOT).comment = "} 1. d4 {\n\n[Event \"x\"]".to_owned();
    assert_eq!(movetext(&read(pgn::write(&tree))), "{ ) 1. d4 ( [Event \"x\"] } 1. e4 *");
}

/// Found by fuzzing.
#[test]
fn what_is_left_around_a_command_does_not_become_another() {
    for file in ["1. e4 {[%cal [%csl Yd5]Ge2e4]}", "1. e4 {[%clk} {0:01:00]}"] {
        let tree = read(file);
        assert_eq!(read(pgn::write(&tree)), tree, "{file}");
    }
}

#[test]
fn exports_read_back_unchanged_alone_and_in_one_file() {
    let trees: Vec<_> = (0..300).map(annotated).collect();
    let file: String = trees.iter().map(pgn::write).collect();
    assert_eq!(pgn::games(&file).count(), trees.len());
    for (game, tree) in pgn::games(&file).zip(trees) {
        assert!(game.read().as_ref() == Ok(&tree), "{}", pgn::write(&tree));
    }
}
