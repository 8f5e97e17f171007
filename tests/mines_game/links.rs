use caselle::base::link::{Allowed, BadParam, Params};
use caselle::base::random::Random;
use caselle::mines::game::Minesweeper;
use caselle::mines::game::params::{self, LinkError};
use caselle::mines::game::setup::Setup;
use caselle::mines::rules::{First, Mode, Size};
use caselle::saves::opening::Openable;

use crate::support::*;

fn read(query: &str) -> Result<Option<Setup>, LinkError> {
    params::read(&Params::parse(query), 77)
}

/// Every later release must open these as they are opened here.
#[test]
fn released_links_keep_their_meaning() {
    for (query, expected) in [
        ("w=5&h=4&mines=5&seed=42&mode=classic&first=opening&start=0,0", "02HHH/14HHH/HHHHH/HHHHH"),
        ("board=0404000200020203&start=3,0", "0000/1100/H211/HHHH"),
        ("#board=0404000200020203", "HHHH/HHHH/HHHH/HHHH"),
        ("mines=2&clues=HHH/121", "HHH/121"),
    ] {
        assert_eq!(picture(&linked(query)), expected);
        assert_eq!(params::write(&linked(query).setup).encode(), query.trim_start_matches('#'));
    }
}

#[test]
fn missing_parameters_have_defaults() {
    let shape = |query| {
        let spec = read(query).unwrap().unwrap().spec().unwrap();
        (spec.size.width(), spec.size.height(), spec.mines, spec.mode, spec.first, spec.seed)
    };
    assert_eq!(shape("seed=1&utm=x"), (20, 20, 50, Mode::Classic, First::Opening, 1));
    assert_eq!(shape("level=expert&mode=noguess"), (30, 16, 99, Mode::NoGuess, First::Opening, 77));
    assert_eq!(shape("w=5&h=5&mines=21"), (5, 5, 21, Mode::Classic, First::Safe, 77));
    assert_eq!(shape("w=2&h=2"), (2, 2, 1, Mode::Classic, First::Safe, 77));
    assert_eq!(read("utm=x"), Ok(None));
}

#[test]
fn a_bad_parameter_is_named_with_what_is_allowed() {
    let range = |name, range| LinkError::Param(BadParam { name, allowed: Allowed::Range(range) });
    let words = |name, words: &[_]| LinkError::Param(BadParam { name, allowed: Allowed::OneOf(words.to_vec()) });
    for (query, error) in [
        ("w=5&h=5&mines=21&first=opening", range("mines", 1..=16)),
        ("w=5&h=5&mines=25", range("mines", 1..=24)),
        ("w=1", range("w", 2..=255)),
        ("h=4294967298", range("h", 2..=255)),
        ("seed=-1", range("seed", 0..=u64::MAX)),
        ("mode=easy", words("mode", &["classic", "noguess"])),
        ("w=3&h=3&first=opening", words("first", &["safe"])),
        ("board=0404000200020203&start=4,0", LinkError::Start(Size::new(4, 4).unwrap())),
        ("board=0404000200020203&start=0,2", LinkError::StartOnMine),
        ("mines=1&clues=HH/1", LinkError::Clues),
        ("clues=H1", range("mines", 0..=1)),
    ] {
        assert_eq!(read(query), Err(error), "{query}");
    }
    assert!(matches!(read("board=040400020002"), Err(LinkError::Board(_))));
}

#[test]
fn a_shared_link_gives_the_same_board_and_start() {
    for game in [linked("level=expert&mode=noguess"), linked("w=7&h=3&mines=9&first=safe"), board("..../*..*/....")] {
        let game = answered(after(&game, [open(9)]));
        let shared = answered(linked(&after(&game, [flag(4)]).shared_params().encode()));
        assert_eq!(shared.field, game.field);
    }
}

#[test]
fn no_link_panics() {
    let names = ["w", "h", "mines", "seed", "mode", "first", "level", "board", "clues", "start"];
    let values = "0 1 2 3 9 255 256 65024 18446744073709551615 -1 safe opening expert 1,1 254,254 , é / HH/11 H8H \
                  0101 01010000 020100010000 ffff0000 %ff";
    let values: Vec<&str> = values.split(' ').chain([""]).collect();
    let (mut random, mut opened) = (Random::new(1), 0);
    for _ in 0..30_000 {
        let pair = |_| format!("{}={}", names[random.index(names.len())], values[random.index(values.len())]);
        if let Ok(Some(setup)) = read(&(0..3).map(pair).collect::<Vec<_>>().join("&")) {
            let game = after(&Minesweeper::new(setup).into(), [open(0)]);
            assert_eq!(reloaded(&game).field, game.field);
            opened += 1;
        }
    }
    assert!(opened > 300);
}

#[test]
fn a_shared_position_keeps_its_flags() {
    let imported = Minesweeper::imported(caselle::mines::rules::import(b"3x2x2\nFHH\n121").unwrap());
    let params = after(&imported.into(), [flag(2)]).shared_params();
    assert_eq!(params.encode(), "mines=2&clues=FHF/121");
    assert_eq!(picture(&reloaded(&Minesweeper::from_link(&params, 0).unwrap().unwrap().game)), "FHF/121");
}

#[test]
fn b_and_m_open_that_exact_layout() {
    let game = linked("b=1&m=g000000000000000g&start=4,4");
    assert_eq!(game.field.layout().unwrap().mines().collect::<Vec<_>>(), [0, 80]);
    assert_eq!(game.field.opened(), 79);
    assert!(matches!(params::read(&Params::parse("b=1&m=z"), 0), Err(LinkError::Layout(_))));
}
