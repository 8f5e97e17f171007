use caselle::chess::paper::{Book, MOST_FIGURES, Spelling};
use caselle::chess::rules::Side;

use crate::{elements, game, long_game};

fn book(text: &str) -> Book {
    Book {
        tree: game(text),
        heading: "A – B".into(),
        facts: Vec::new(),
        result: Some("1–0".into()),
        bottom: Side::White,
        spelling: Spelling::default(),
        turns: ["white".into(), "black".into()],
    }
}

/// Each block after the heading: a paragraph's class and text, or a diagram's caption and its number of shapes.
fn outline(text: &str) -> Vec<String> {
    let describe = |block: &String| match elements(block, "figcaption").first() {
        Some((_, turn)) => format!("[{turn} {}]", block.matches("stroke-dasharray").count()),
        None => {
            let text: String = block.split('<').filter_map(|tag| Some(tag.split_once('>')?.1)).collect();
            format!("{}: {text}", block.split('"').nth(1).unwrap())
        }
    };
    book(text).blocks().0[1..].iter().map(describe).collect()
}

#[test]
fn comments_variations_and_diagrams_interrupt_the_main_line() {
    let text = "{Intro} 1. e4 $14 $1 e5 (1... c5 2. Nf3 ({Or} 2. c3 d5 (2... Nf6)) d6 {Sharp}) (1... e6) \
        2. Nf3 {Look [#] here} Nc6 $201 3. Bb5 {[%cal Gb5c6] Pin} a6 1-0";
    let expected = [
        "remark: Intro",
        "line: 1.e4!\u{a0}⩲ e5",
        "variation: 1…c5 2.Nf3 (Or 2.c3 d5 (2…Nf6)) 2…d6 Sharp",
        "variation: 1…e6",
        "line: 2.Nf3",
        "remark: Look",
        "[black 0]",
        "remark: here",
        "line: 2…Nc6",
        "[white 0]",
        "line: 3.Bb5",
        "[black 1]",
        "remark: Pin",
        "line: 3…a6",
        "score: 1–0",
    ];
    assert_eq!(outline(text), expected);
}

#[test]
fn a_bracket_closes_before_the_diagram_that_ends_its_variation() {
    let blocks = outline("1. e4 (1. d4 d5 (1... f5 $201) 2. c4) e5");
    assert_eq!(blocks[1..4], ["variation: 1.d4 d5 (1…f5)", "[white 0]", "variation: 2.c4"]);
}

#[test]
fn a_game_without_marks_has_its_last_position_and_a_set_up_one_its_start_too() {
    assert_eq!(outline("1. f3 e5 2. g4 Qh4#"), ["line: 1.f3 e5 2.g4 Qh4#", "[ 0]", "score: 1–0"]);
    let start = r#"[FEN "7k/8/8/8/8/8/8/KQ6 b - - 0 9"]"#;
    assert_eq!(outline(&format!("{start} 9... Kg7")), ["[black 0]", "line: 9…Kg7", "[white 0]", "score: 1–0"]);
    assert_eq!(outline(&format!("{start} *")), ["[black 0]", "score: 1–0"]);
}

#[test]
fn a_players_text_stays_text() {
    let hostile = "<img src=x>&";
    let mut book = book(&format!("1. e4 {{{hostile}}} ({{{hostile}}} 1. d4)"));
    (book.heading, book.facts) = (hostile.into(), vec![hostile.into()]);
    let html = book.blocks().0.concat();
    assert_eq!((html.matches("&lt;img src=x&gt;&amp;").count(), html.contains("<img")), (4, false));
}

#[test]
fn the_longest_game_comes_in_small_blocks_with_few_enough_diagrams() {
    let (blocks, left_out) = book(&long_game(5000, "$201")).blocks();
    assert_eq!((blocks.concat().matches("<figure").count(), left_out), (MOST_FIGURES, 20_000 - MOST_FIGURES));
    assert_eq!(blocks.concat().matches("Ng8").count(), 5000);
    let wordy = book(&format!("1. e4 {{{} {}}}", "я".repeat(30_000), "word ".repeat(9000))).blocks().0;
    assert_eq!((wordy.concat().matches('я').count(), wordy.concat().matches("word").count()), (30_000, 9000));
    assert!(blocks[1..].iter().chain(&wordy[1..]).all(|block| block.len() < 10_000));
}
