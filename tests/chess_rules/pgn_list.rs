use caselle::base::job::{Job, run_encoded};
use caselle::chess::jobs::ChessJob;
use caselle::chess::rules::PieceLetters::English;
use caselle::chess::rules::pgn::{Found, ImportError, Listing, folded, search_words};

use crate::support::{START, list, read};

const GAMES: [&str; 3] = [
    "[Event \"Spring Open\"]\n[Date \"2024.??.??\"]\n[White \"Élève\"]\n[Black \"?\"]\n\n1. e4 1-0\n\n",
    "[Event \"Winter Open\"]\n[White \"Белые\"]\n[Black \"Łoś\"]\n[Result \"1/2-1/2\"]\n\n1. d4\n\n",
    "[Event \"Spring Cup\"]\n[White \"Łoś\"]\n[Black \"Eleve\"]\n\n1. c4 0-1\n\n",
];

/// As the page and the worker do it, through bytes.
fn run(job: &ChessJob, file: &str, progress: &mut dyn FnMut(u8)) -> <ChessJob as Job>::Answer {
    let answer = run_encoded::<ChessJob>(&postcard::to_allocvec(job).unwrap(), Some(file.into()), progress);
    postcard::from_bytes(&answer.unwrap()).unwrap()
}

#[test]
fn a_listing_shows_what_is_known() {
    let list = list(&GAMES.concat());
    let first = Listing { number: 1, white: "Élève", black: "", event: "Spring Open", date: "2024", result: "1-0" };
    assert_eq!(list.search("").next(), Some(first));
}

#[test]
fn a_search_wants_every_word_in_any_case_with_or_without_accents() {
    let list = list(&GAMES.concat());
    let cases: [(&str, &[u32]); 8] = [
        (" ", &[1, 2, 3]),
        ("OPEN", &[1, 2]),
        ("eleve", &[1, 3]),
        ("los, spring", &[3]),
        ("белые", &[2]),
        ("1/2", &[2]),
        ("winter cup", &[]),
        ("autumn", &[]),
    ];
    for (query, numbers) in cases {
        assert_eq!(list.search(query).map(|listing| listing.number).collect::<Vec<_>>(), numbers, "{query}");
    }
}

#[test]
fn what_a_row_shows_finds_it() {
    let list = list(&GAMES.concat());
    let cases: [(&str, &[u32]); 11] = [
        ("1–0", &[1]),
        ("0—1", &[3]),
        ("½", &[2]),
        ("½–½", &[2]),
        ("Łoś – Eleve", &[3]),
        ("Łoś–Eleve", &[3]),
        ("\u{2068}E\u{301}leve\u{2069}\u{a0}cup", &[3]),
        ("2. Белые – Łoś 1/2-1/2 · Winter Open", &[2]),
        ("2. Eleve", &[]),
        ("3", &[]),
        ("0. 4.", &[]),
    ];
    for (query, numbers) in cases {
        assert_eq!(list.search(query).map(|listing| listing.number).collect::<Vec<_>>(), numbers, "{query}");
    }
    let row = |game: Listing| format!("Game {}{}", game.number, game.result);
    let found = |query| list.search_rows(query, &row).map(|listing| listing.number).collect::<Vec<_>>();
    assert_eq!([found("Game 3 0–1"), found("Game 3 1–0")], [vec![3], vec![]]);
}

#[test]
fn a_query_s_words_are_spelt_as_a_folded_text_is() {
    assert_eq!(folded("Ёж\tO’Neil ½–½\n"), "еж\to'neil 1/2-1/2\n");
    assert_eq!(search_words(" Ёж, O’Neil – Day-Smith · ½–½ -"), ["еж", "o'neil", "day", "smith", "1/2-1/2"]);
}

#[test]
fn games_are_told_apart_without_tags_results_or_blank_lines() {
    let files = [
        "1. e4 e5\n1. d4 d5".to_owned(),
        "1. e4 1-0 1. d4 0-1".to_owned(),
        "[White \"A\"] 1. e4 [White \"B\"] 1. d4".to_owned(),
        "[White \"A\"]\n\n[White \"B\"]".to_owned(),
        "Game one\n1. e4 *\n\nGame two\n1. d4 *".to_owned(),
        format!("\u{feff}{}\u{feff}{}", GAMES[0], GAMES[1]),
        format!("{START}\n{START}"),
    ];
    for file in files {
        let list = list(&file);
        assert_eq!((list.count(), list.errors), (2, vec![]), "{file}");
    }
}

#[test]
fn the_worker_lists_a_file_with_progress_and_opens_its_games() {
    let file = GAMES.concat().repeat(100);
    let mut reports = Vec::new();
    assert_eq!(
        run(&ChessJob::import(English), &file, &mut |percent| reports.push(percent)),
        Ok(Found::List(list(&file)))
    );
    assert!(reports.is_sorted() && reports[0] == 0 && reports.contains(&50) && reports[reports.len() - 1] >= 99);
    let opened = run(&ChessJob::open(299, English), &file, &mut |_| {});
    assert!(matches!(opened, Ok(Found::Game(readings)) if readings.len() == 1 && readings[0].tree == read(GAMES[1])));
    assert_eq!(run(&ChessJob::open(301, English), &file, &mut |_| {}), Err(ImportError::NoGame));
}
