//! PGN as people really have it reads like clean PGN.

use caselle::chess::rules::Outcome;
use caselle::chess::rules::pgn::Imported;

use crate::support::{START, game, import, movetext, read};

const TAGS: &str = "[Event \"Café\"]\n[White \"Élève\"]\n\n";
const MOVES: &str = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Nf6 5. Nxe5 1-0\n";

#[test]
fn every_encoding_and_layout() {
    let clean = format!("{TAGS}{MOVES}");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let files = [
        format!("\u{feff}{clean}").into_bytes(),
        clean.replace('\n', "\r\n").into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        utf16(&format!("\u{feff}{clean}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{clean}"), u16::to_be_bytes),
        clean.chars().map(|letter| letter as u8).collect(),
        clean.replace('\n', "  \n\n\n\t ").into_bytes(),
        clean.replace('\n', " ").into_bytes(),
        clean.replace(" 3.", "\n\n3.\n").into_bytes(),
        clean.replace(' ', "\u{a0}").into_bytes(),
        clean.replace(" \"", " “").replace("\"]", "”]").into_bytes(),
        clean.replace('"', "").into_bytes(),
        format!("> {}", clean.replace('\n', "\n> ")).into_bytes(),
        format!("Club games (2024)\n---------\n% exported\n{{ A note }}\n\n{clean}\nSent by mail.\n\u{1a}")
            .into_bytes(),
        format!("[pgn]{clean}[/pgn]").into_bytes(),
        format!("```pgn\n{clean}```").into_bytes(),
    ];
    for file in files {
        assert_eq!(read(&file), read(&clean), "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn every_spelling_of_the_moves() {
    let spellings = [
        "1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.0-0 Nf6 5.Nxe5 1-0",
        "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6 Nxe5 1:0",
        "1 e4 e5 2 Nf3 Nc6 3 Bc4 Bc5 4 o-o Nf6 5 Ne5 1 - 0",
        "1) e4 e5 2) Nf3 Nc6 3) Bc4 Bc5 4) OO Nf6 5) N:e5 1-0",
        "1. e4 1... e5 2. Nf3 2. ... Nc6 3. Bc4 3…Bc5 4. O–O Nf6 5. N×e5 1–0",
        "1.\u{2009}e4\u{202f}e5 2. ♘f3 ♞c6 3. ♗c4 ♝\u{fe0e}c5 4. 0‑0 ♞f6 5. ♘xe5 1—0",
        "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1 g8f6 f3e5 1-0",
        "1. e2-e4, e7-e5, 2. Ng1-f3, Nb8-c6, 3. Bf1-c4 Bf8-c5 4. O-O Ng8-f6 5. Nf3xe5 1-0",
        "01. Pe4 e5 02. Ngf3 N8c6 03. Bf1c4 Bc5+ 04. O-O Nf6 05. Nxe5 1-0 1-0",
        "My best game: 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Nf6 5. Nxe5 1-0 and Black resigned",
        "[Result \"1-0\"] 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Nf6 5. Nxe5",
    ];
    for text in spellings {
        assert_eq!(read(text), read(MOVES), "{text}");
    }
}

#[test]
fn zeros_for_castling_and_an_evaluation_sign() {
    let tree = read("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. 0-0 +/= *");
    assert_eq!((tree.ply(tree.end()), tree.notes(tree.end()).nags.as_slice()), (7, &[14][..]));
}

#[test]
fn signs_become_glyphs_and_checks_do_not() {
    let tree = read("1. e4!? f5?? +- 2. Qh5+!± g6□ = 3. Be2 N –+ gxh5= $200 4. Bxh5#!! 1-0");
    assert_eq!(
        movetext(&tree),
        "1. e4 $5 f5 $4 $18 2. Qh5+ $1 $16 g6 $7 $10 3. Be2 $146 $19 gxh5 $10 $200 4. Bxh5# $3 1-0"
    );
}

#[test]
fn promotions_and_en_passant() {
    for (capture, promotion) in [("exd6 e.p.", "b8=Q+"), ("exd6e.p.", "b8Q"), ("ed6 ep", "b8(Q)+"), ("e5d6", "b8/♕")]
    {
        let tree = read(format!("[FEN \"7k/1P6/8/3pP3/8/8/8/K7 w - d6\"] 1. {capture} Kg8 2. {promotion}"));
        assert_eq!(movetext(&tree), "1. exd6 Kg8 2. b8=Q+ *");
    }
}

#[test]
fn every_spelling_of_a_draw() {
    for draw in ["1/2-1/2", "½-½", "½–½", "1/2", "0.5-0.5", "1/2 - 1/2"] {
        assert_eq!(read(format!("1. e4 {draw}")).result, Some(Outcome::Draw), "{draw}");
    }
    assert_eq!(read("1. e4").result, None);
}

#[test]
fn comments_of_every_kind_and_place_are_kept() {
    let tree =
        read("{A} 1. e4 {B\n  b} {[%eval 0.2] [%clk 0:03:00]} ; C\ne5 ({D}) [%clk 59] 2. f4 1-0 {E [%clk soon]}");
    let expected =
        "{ A } 1. e4 { [%clk 0:03:00] [%eval 0.2] B b C } 1... e5 { [%clk 0:00:59] D } 2. f4 { [%clk soon] E } 1-0";
    assert_eq!(movetext(&tree), expected);
    assert_eq!(tree.notes(tree.main_line().next().unwrap()).comment, "B b C");
}

#[test]
fn threats_and_continuations_in_parentheses_become_comments() {
    let tree = read("1. e4 e5 (1... -- 2. d4 (2. f4)) (1... c5 2. Z0 d5) 2. Nf3 (2... Nc6 3. Bb5)");
    assert_eq!(movetext(&tree), "1. e4 e5 { 1... -- 2. d4 (2. f4) } (1... c5 { Z0 d5 }) 2. Nf3 { 2... Nc6 3. Bb5 } *");
}

#[test]
fn a_variation_may_repeat_the_move_that_was_played() {
    assert_eq!(movetext(&read("1. e4 (1. e4 c5 1-0) e5")), "1. e4 (1. e4 c5) 1... e5 *");
}

#[test]
fn malformed_tags_are_read_as_they_were_meant() {
    let tree = read("[Event \"Cup \\\"]\n[Site \"The \"Rook\"\"]\n[ Round  \"3\" ]\n[White \"Unclosed\n\n1. e4");
    let tags: Vec<_> = tree.tags().iter().map(|tag| tag.1).collect();
    assert_eq!(tags, ["Cup \\", "The \"Rook\"", "3", "Unclosed"]);
}

#[test]
fn a_bare_fen_is_a_game_that_starts_there() {
    let fen = "4k3/8/8/8/8/8/8/R3K3 b Q - 2 9";
    for text in
        [fen.to_owned(), format!("\u{feff} FEN: {fen} \r\n"), format!("A study\n\"{fen}\""), format!("[FEN \"{fen}\"]")]
    {
        assert_eq!(read(&text), game(fen, ""), "{text}");
    }
    assert_eq!(read(format!("{fen}\n9... Kd7")), game(fen, "Kd7"));
    assert_eq!(read(START), game(START, ""));
}

#[test]
fn a_fen_tag_loses_the_castling_rights_that_it_cannot_have() {
    assert_eq!(read("[FEN \"4k3/8/8/8/8/8/8/R3K3 w KQkq - 0 1\"]").start().fen(), "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1");
    let moved_king = "[FEN \"4k3/8/8/8/8/8/8/R2K3R w KQ - 0 1\"]";
    assert!(read(format!("[Variant \"Standard\"] {moved_king}")).start().castling().is_empty());
    assert!(read(moved_king).start().is_chess960());
}

#[test]
fn a_result_in_words() {
    for (text, clean) in [
        ("1. e4 e5 White resigns", "1. e4 e5 0-1"),
        ("1. e4 e5 Black\nResigned.", "1. e4 e5 1-0"),
        ("1. e4 e5 2. Resigns", "1. e4 e5 0-1"),
        ("1. e4 (1. d4) resigns", "1. e4 (1. d4) 1-0"),
        ("1. e4 e5 Resigns 1-0", "1. e4 e5 1-0"),
        ("1. e4 Draw agreed", "1. e4 1/2-1/2"),
        ("[FEN \"7k/8/8/8/8/8/8/KR6 b - -\"] 1... Kh7 2. Ka2 Resigns", "1... Kh7 2. Ka2 1-0"),
    ] {
        assert_eq!(movetext(&read(text)), clean, "{text}");
    }
}

#[test]
fn a_pawn_capture_by_its_files_alone_unless_two_are_legal() {
    assert_eq!(movetext(&read("1. e4 d5 2. ed c5 3. dxc e.p. bc")), "1. e4 d5 2. exd5 c5 3. dxc6 bxc6 *");
    assert_eq!(movetext(&read("[FEN \"r7/1P5k/8/8/8/8/8/1K6 w - -\"] 1. ba=Q")), "1. bxa8=Q *");
    assert!(import("[FEN \"7k/8/3p4/4P3/3p4/4P3/8/K7 w - -\"] 1. ed").is_err());
    assert!(import("1. e4 e5 2. ee").is_err());
}

#[test]
fn a_pasted_link_is_told_from_a_game() {
    assert_eq!(import(" https://example.org/chess/#id=a&game=AQ\n"), Ok(Imported::Link("id=a&game=AQ".into())));
    assert!(import("https://example.org/maze?id=a").is_err());
}
