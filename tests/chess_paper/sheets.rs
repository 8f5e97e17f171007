use std::ops::RangeInclusive;

use caselle::base::qr;
use caselle::base::sheet::{MARGIN, Paper};
use caselle::chess::paper::{Packing, PerPage, SheetWords, Sheets, Spelling, count_diagrams};
use caselle::chess::preferences::Notation;
use caselle::chess::rules::{GameTree, PieceLetters};

use crate::{attribute, elements, game, long_game, pieces};

const ADDRESS: &str = "https://example.org/caselle/chess";
const ROOKS: &str = r#"[FEN "6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1"]"#;

fn named(name: &str, games: &[&str]) -> Vec<(String, GameTree)> {
    games.iter().map(|text| (name.to_owned(), game(text))).collect()
}

fn sheets(games: &[(String, GameTree)], numbers: RangeInclusive<usize>) -> Sheets {
    let mut packing = Packing::new(&count_diagrams(games), numbers.clone());
    while packing.sources().is_none() {
        packing.pack_some(games);
    }
    Sheets {
        sources: packing.sources().unwrap().to_vec(),
        first_number: *numbers.start(),
        title: "Title".into(),
        per_page: PerPage::Twelve,
        paper: Paper::A4,
        answers: true,
        address: None,
        spelling: Spelling::default(),
        words: SheetWords { turns: ["White to move".into(), "Black to move".into()], ..SheetWords::default() },
    }
}

fn pages(sheets: &Sheets) -> Vec<String> {
    sheets.pages(&mut |_| {}).0
}

/// The text of answer pages, without their headers.
fn answers(pages: &[String]) -> String {
    let lines = pages.iter().filter(|page| !page.contains("<use")).flat_map(|page| elements(page, "text").split_off(2));
    lines.map(|line| line.1).filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The left, top, right and bottom of each diagram, code, sign, line and text below the header.
fn boxes(page: &str) -> Vec<[u32; 4]> {
    let mut outside = page.split_once("</defs>").map_or(page, |parts| parts.1).to_owned();
    while let Some(start) = outside.find("<g transform") {
        outside.replace_range(start..start + outside[start..].find("</svg>").unwrap(), "");
    }
    let numbers = |tag, names: [&str; 3]| names.map(|name| attribute(tag, name)?.parse::<u32>().ok());
    let mut boxes = Vec::new();
    for (tag, _) in [elements(&outside, "svg"), elements(&outside, "rect")].concat() {
        if let [Some(x), Some(y), Some(side)] = numbers(tag, ["x", "y", "width"]) {
            boxes.push([x, y, x + side, y + side]);
        }
    }
    for (tag, text) in elements(&outside, "text").into_iter().filter(|text| !text.0.contains("anchor")) {
        let [x, y, size] = numbers(tag, ["x", "y", "font-size"]).map(Option::unwrap);
        // A W is an em wide, and the rest are about half of one.
        let halves = text.chars().count() + text.matches('W').count();
        boxes.push([x, y - size * 3 / 4, x + halves as u32 * size / 2, y + size / 5]);
    }
    for (tag, _) in elements(&outside, "path").into_iter().filter(|path| path.0.contains("stroke")) {
        let ends: Vec<u32> = attribute(tag, "d").unwrap()[1..].split([' ', 'H']).flat_map(str::parse).collect();
        boxes.push([ends[0], ends[1] - 1, ends[2], ends[1] + 1]);
    }
    boxes
}

#[test]
fn nothing_overlaps_or_leaves_the_margins_in_any_layout() {
    let (short, long) = (format!("{ROOKS} 1. Ra8#"), format!("{{[#]}} {}", long_game(100, "$1 $18")));
    let games = named(&"W".repeat(300), &[[short.as_str(); 10].as_slice(), &[long.as_str(); 3]].concat());
    for (paper, per_page) in [Paper::A4, Paper::Letter].into_iter().flat_map(|paper| PerPage::ALL.map(|n| (paper, n))) {
        for address in [None, Some(ADDRESS.to_owned())] {
            let codes = if address.is_some() { 10 } else { 0 };
            let pages = pages(&Sheets { paper, per_page, address, first_number: 99_990, ..sheets(&games, 1..=13) });
            let questions = pages.iter().filter(|page| page.contains("<use")).count();
            assert_eq!(questions, 13usize.div_ceil(per_page as usize));
            assert!(pages.len() > questions + 1 && pages.concat().matches("class=\"code\"").count() >= codes);
            for page in &pages {
                let is_defined =
                    |piece: &String| page.contains(&format!("id=\"{}\"", &piece[1..piece.find(' ').unwrap()]));
                assert!(pieces(page).iter().all(is_defined));
            }
            for boxes in pages.iter().map(|page| boxes(page)) {
                assert!(!boxes.is_empty());
                for (index, a) in boxes.iter().enumerate() {
                    let (right, bottom) = (paper.size().0 - MARGIN, paper.size().1 - MARGIN);
                    assert!(a[0] >= MARGIN && a[2] <= right && a[3] <= bottom, "{paper:?} {per_page:?} {a:?}");
                    let touched =
                        boxes[..index].iter().find(|b| a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]);
                    assert_eq!(touched, None, "{paper:?} {per_page:?} {a:?}");
                }
            }
        }
    }
}

#[test]
fn titles_and_names_stay_text_and_a_long_title_shrinks() {
    let hostile = "</text><script>&";
    let games = named(hostile, &["1. e4 $201 e5"]);
    for page in pages(&Sheets { title: hostile.into(), ..sheets(&games, 1..=1) }) {
        assert_eq!((page.matches("&lt;/text&gt;&lt;script&gt;&amp;").count(), page.contains("<script")), (2, false));
    }
    let page = pages(&Sheets { title: "W".repeat(500), ..sheets(&games, 1..=1) }).remove(0);
    let (tag, title) = elements(&page, "text")[0];
    assert_eq!(title.len(), 80);
    assert!((15..=20).contains(&attribute(tag, "font-size").unwrap().parse::<u32>().unwrap()));
}

#[test]
fn a_question_has_the_mover_at_the_bottom_and_no_arrows() {
    let games = named("", &[r#"[FEN "k7/8/8/8/8/8/8/7K b - - 0 1"] {[%cal Ga8b8]} *"#]);
    let [page] = &pages(&sheets(&games, 1..=1))[..] else { panic!("a position without a line has no answer") };
    assert_eq!(pieces(page), ["#wK-0 0 0", "#bK-0 700 700"]);
    assert!(page.contains("Black to move") && !page.contains("shape"));
}

#[test]
fn an_answer_has_the_other_right_moves_in_the_players_letters() {
    let line = "1. Ra8# (1. Kf1? h6 (1... g6!) 2. Ke1) (1. Rb8#!!) (1. Ra7! h6 (1... h5) 2. Rb8+ (2. Ra8+!) Kh7)";
    let spelling = Spelling { notation: Notation::Local, local: PieceLetters::Russian };
    let pages = pages(&Sheets { spelling, ..sheets(&named("Mate", &[&format!("{ROOKS} {line}")]), 1..=1) });
    assert_eq!(answers(&pages), "1 Mate 1.Лa8# (1.Лb8#!!) (1.Лa7! h6 2.Лb8+ (2.Лa8+!) 2…Крh7)");
}

#[test]
fn long_answers_run_on_and_only_an_endless_one_is_cut() {
    let [long, endless] = [100, 5000].map(|rounds| format!("{{[#]}} {}", long_game(rounds, "")));
    let text = answers(&pages(&sheets(&named("", &[long.as_str(); 4]), 1..=4)));
    assert_eq!((text.matches("Ng8").count(), text.contains('…')), (400, false));
    assert!(answers(&pages(&sheets(&named("", &[&endless]), 1..=1))).ends_with("250.Ng1 Ng8 …"));
}

#[test]
fn a_whole_game_gives_its_marked_positions_and_a_range_keeps_their_numbers() {
    let marked = "1. e4 $201 e5 (1... c5 $220 2. c3) 2. Nf3 {See [#]} Nc6";
    let games = named("", &["1. d4 d5", marked, &format!("{ROOKS} 1. Ra7 $201 h6"), marked]);
    assert_eq!(count_diagrams(&games), [1, 3, 1, 3]);
    assert_eq!(answers(&pages(&sheets(&games, 3..=6))), "3 2.c3 4 2…Nc6 5 1.Ra7 h6 6 1…e5 2.Nf3 Nc6");
    assert!(pieces(&pages(&sheets(&games, 1..=1))[0]).contains(&"#bP-0 300 300".to_owned()));
}

#[test]
fn a_code_gives_up_its_notes_and_then_its_place_as_it_grows() {
    let wordy = format!("{ROOKS} 1. Ra8# {{{}}}", "Well done. ".repeat(30));
    let games = named("", &[&format!("{ROOKS} *"), &wordy, &format!("{{[#]}} {}", long_game(15, ""))]);
    let coded =
        |per_page| Sheets { per_page, address: Some(ADDRESS.into()), ..sheets(&games, 1..=3) }.pages(&mut |_| {});
    let (pages, omissions) = coded(PerPage::Twelve);
    assert_eq!((omissions.plain_codes, omissions.codes), (vec![2], vec![3]));
    for line in ["", "&solve=Ra8"] {
        let link = format!("{ADDRESS}/?fen=6k1/5ppp/8/8/8/8/8/RR4K1+w+-+-+0+1{line}");
        assert!(pages[0].contains(&qr::encode(&link).unwrap().path), "{link}");
    }
    assert_eq!(coded(PerPage::One).1, Default::default());
}

#[test]
fn no_one_is_to_move_after_a_mate() {
    let asks = |score| pages(&sheets(&named("", &[score]), 1..=1))[0].contains("to move");
    assert_eq!(["1. f3 e5 2. g4", "1. f3 e5 2. g4 Qh4#"].map(asks), [true, false]);
}
