use caselle::base::pasted_link::GameLink;
use caselle::base::random::Random;
use caselle::mines::import::{Found, Refusal};
use caselle::mines::rules::layout_link::{LayoutLinkError, read, write};
use caselle::mines::rules::{ImportError, Imported};

use crate::support::{find, layout, scattered};

#[test]
fn b_and_m_give_a_layout() {
    assert_eq!(read("1", "g000000000000000g"), Ok(layout(9, 9, &[0, 80])));
    assert_eq!(read("2", "1V"), Ok(layout(16, 16, &[4, 5, 6, 7, 8, 9])));
    assert_eq!(read("3", ""), Ok(layout(30, 16, &[])));
    for (b, width, height) in [("43", 4, 3), ("916", 9, 16), ("3009", 30, 9), ("100005", 100, 5), ("16100", 16, 100)] {
        assert_eq!(read(b, "8"), Ok(layout(width, height, &[1])));
        assert_eq!(write(&layout(width, height, &[1])).unwrap().0, b);
    }
    assert_eq!(write(&layout(9, 9, &[0, 80])), Some(("1".into(), "g000000000000000g".into())));
}

#[test]
fn each_fault_of_b_and_m_is_named() {
    for b in ["", "0", "4", "40", "256001", "1000100", "x9", "é", "+9+9"] {
        assert_eq!(read(b, "g"), Err(LayoutLinkError::Size), "{b}");
    }
    assert_eq!(read("1", "w"), Err(LayoutLinkError::Digit));
    assert_eq!(read("1", "é"), Err(LayoutLinkError::Digit));
    assert_eq!(read("22", "1"), Err(LayoutLinkError::Mines));
    assert_eq!(read("22", "u"), Err(LayoutLinkError::Mines));
}

#[test]
fn every_size_that_the_form_holds_reads_back() {
    let (sides, mut random) = ([1, 9, 10, 16, 30, 99, 100, 255], Random::new(1));
    for (width, height) in sides.into_iter().flat_map(|width| sides.map(|height| (width, height))) {
        let layout = scattered(width, height, width * height / 4, &mut random);
        let expected = (width >= 10 || height < 100).then_some(Ok(layout.clone()));
        assert_eq!(write(&layout).map(|(b, m)| read(&b, &m)), expected);
    }
}

#[test]
fn a_pasted_link_gives_its_parameters() {
    let cases = [
        ("https://example.org/#/board?b=1&m=g000000000000000g", "b=1&m=g000000000000000g"),
        ("Try [this](https://example.org/play?x=1&amp;m=g0&amp;b=43#top), it is hard.", "b=43&m=g0"),
        ("b=1&m=g", "b=1&m=g"),
        (" https://example.org/games/mines/?level=expert&seed=4\n", "level=expert&seed=4"),
        (
            "Beat 12.5 s: https://example.org/mines#board=0403000201000302&start=0,2.",
            "board=0403000201000302&start=0,2",
        ),
        ("a\n<https://example.org/mines?mines=2&clues=HHH/121>\nbad", "mines=2&clues=HHH/121"),
        ("https://example.org/?a=1 or https://example.org/mines?w=999!", "w=999"),
        ("https://example.org/mines/daily?date=2026-12-01", "date=2026-12-01"),
    ];
    for (text, params) in cases {
        let route = if text.contains("/daily") { "/daily" } else { "" }.into();
        assert_eq!(find(text), Ok(Found::Link(GameLink { route, params: params.into() })), "{text}");
    }
}

#[test]
fn other_links_are_not_taken() {
    for text in ["https://example.org/maze?seed=4", "https://example.org/mines?from=chat", "https://example.org/?b=1"] {
        assert_eq!(find(text), Err(Refusal::Board(ImportError::UnknownFormat)), "{text}");
    }
    let position = find("From https://example.org/mines?level=expert\n3x2x2\nFHH\n121");
    assert!(matches!(position, Ok(Found::Board(Imported::Position { .. }))));
}
