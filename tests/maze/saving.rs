use caselle::base::calendar::Day;
use caselle::base::game::{Game, Stage};
use caselle::base::link::Params;
use caselle::base::random::Random;
use caselle::maze::game::{Action, Build, MazeGame};
use caselle::maze::jobs::BuildError;
use caselle::maze::rules::setup::{LinkError, Setup};
use caselle::maze::rules::worksheet::Worksheets;

use crate::player::Act;
use crate::{SHAPES, advance, built, game, puzzle, restore, save, setup};

/// Every later release must open these, each with its number of steps and its player's cell.
const RECORDS: [(&str, usize, usize); 5] = [
    (r#"{"maze":"classic","steps":3,"moves":"VQ","time":200,"ending":null,"assisted":false,"repeated":false}"#, 3, 25),
    (r#"{"maze":"daily=20812","steps":0,"moves":"","time":0,"ending":null,"assisted":true,"repeated":false}"#, 0, 0),
    (
        r#"{"maze":"h=5&algo=prim&seed=7&grid=circle&loops=20&keys=1&fog=1&timed=1","steps":0,"moves":"","time":9,"ending":"late","assisted":false,"repeated":true}"#,
        0,
        43,
    ),
    (
        r#"{"maze":"w=2&h=2&start=0,0&end=1,1&walls=nQ","steps":2,"moves":"DQ","time":9,"ending":"reached","assisted":false,"repeated":false}"#,
        2,
        3,
    ),
    (
        r#"{"maze":"classic","steps":0,"moves":"","time":0,"ending":null,"assisted":true,"repeated":false,"before_restart":[{"steps":3,"moves":"VQ","time":200,"repeated":false}],"walked":3,"help_inherited":true}"#,
        0,
        0,
    ),
];

const LINKS: [&str; 4] = [
    "w=20&h=15&algo=wilson&seed=42",
    "h=5&algo=prim&seed=7&grid=circle&loops=20&keys=1&fog=1&timed=1",
    "w=2&h=2&start=0,0&end=1,1&walls=nQ",
    "w=3&h=2&start=0,1&end=1,0,2,0&walls=NQg",
];

#[test]
fn the_sample_records_open_and_are_written_back_unchanged() {
    for (json, steps, cell) in RECORDS {
        let game = restore(json).expect(json);
        assert_eq!((game.steps(), game.ready().unwrap().1.place().cell, save(&game).as_str()), (steps, cell, json));
    }
    assert_eq!(*restore(RECORDS[1].0).unwrap().setup, Setup::Daily(Day(20_812)));
}

#[test]
fn the_sample_links_open_and_are_written_back_unchanged() {
    for link in LINKS {
        assert_eq!(setup(link).link().unwrap().encode(), link);
        assert!(puzzle(link).shortest > 0);
    }
    assert_eq!(setup("?w=20&h=15&algo=wilson&seed=42&grid=square&loops=0&gen=1&unknown=x"), setup(LINKS[0]));
    assert_eq!(setup("grid=circle&w=nonsense&h=4&seed=1"), setup("grid=circle&h=4&seed=1"));
    assert_eq!(Setup::from_link(&Params::parse("utm_source=mail"), 0), Ok(None));
}

#[test]
fn a_bad_parameter_is_named() {
    let bad = "w=1001 h=x algo=astar grid=cube loops=101 keys=4 fog=2 timed=yes seed=-1 seed=18446744073709551616 level=9 gen=2";
    for link in bad.split(' ').chain(["h=251&w=400&grid=hex", "h=188&grid=circle"]) {
        let Err(LinkError::Param(bad)) = Setup::from_link(&Params::parse(link), 0) else { panic!("{link}") };
        assert!(link.starts_with(&format!("{}=", bad.name)), "{link}");
    }
    let error = |link| Setup::from_link(&Params::parse(link), 0).unwrap_err();
    assert_eq!(error("w=9&h=9&walls=nQ"), LinkError::Walls);
    assert_eq!(error("w=2&h=2&walls=nQ&start=2,0"), LinkError::Cell("start"));
    assert_eq!(error("w=2&h=2&walls=nQ&end=0,0"), LinkError::Cell("end"));
}

#[test]
fn a_restored_game_is_the_same_with_its_clock_stopped() {
    for grid in SHAPES {
        let played = advance(game(&format!("grid={grid}&keys=2&fog=1&loops=20&seed=9")), 20).act(Action::Hint);
        let restored = restore(&save(&played)).unwrap();
        assert_eq!(restored.ready(), played.ready());
        assert!(restored.is_assisted && !restored.stopwatch.is_running() && restored.stopwatch.banked() == 190);
    }
}

#[test]
fn a_large_game_keeps_its_record_while_it_waits_for_the_worker() {
    let played = advance(built(game("w=300&h=300&seed=1&fog=1")), 100);
    let waiting = restore(&save(&played)).unwrap();
    assert!(matches!(waiting.build, Build::Running(_)));
    assert_eq!((save(&waiting), waiting.stage()), (save(&played), Stage::Underway));
    assert_eq!(built(waiting).ready(), played.ready());

    let damaged = save(&played).replace("seed=1", "seed=2");
    let failed = built(restore(&damaged).unwrap());
    assert!(matches!(failed.build, Build::Failed(BuildError::BadMoves)));
    assert_eq!(save(&failed), damaged);
}

#[test]
fn an_impossible_record_is_damaged() {
    let changes = [("VQ", "AA"), (":3,", ":4,"), ("classic", "w=5"), ("null", r#""reached""#), ("null", r#""late""#)];
    for (from, to) in changes {
        assert!(restore(&RECORDS[0].0.replace(from, to)).is_none(), "{to}");
    }
    assert!(restore(&RECORDS[4].0.replace("VQ", "AA")).is_none());
    assert!(restore(&RECORDS[3].0.replace(r#""reached""#, "null")).is_none());
}

pub fn mutate(sample: &str, alphabet: &[u8], random: &mut Random) -> String {
    let mut bytes = sample.as_bytes().to_vec();
    for _ in 0..=random.below(3) {
        let (at, byte) = (random.index(bytes.len()), alphabet[random.index(alphabet.len())]);
        match random.below(7) {
            0 if at > 0 => bytes.truncate(at),
            1 | 2 => bytes.insert(at, byte),
            3 if bytes.len() > 1 => drop(bytes.remove(at)),
            _ => bytes[at] = byte,
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[test]
fn no_link_or_record_panics_its_reader() {
    let (random, mut opened) = (&mut Random::new(1), 0);
    for round in 0..20_000 {
        let alphabet = b"0123456789AQ_-,&=%#\xC3";
        let params = Params::parse(&mutate(LINKS[round % LINKS.len()], alphabet, random));
        if let Ok(Some(setup)) = Setup::from_link(&params, 1) {
            opened += usize::from(MazeGame::new(setup).ready().is_some());
        }
        if let Ok(sheets) = Worksheets::from_params(&params, 1) {
            assert_eq!(Worksheets::from_params(&sheets.params(), 2), Ok(sheets));
        }
        if let Some(game) = restore(&mutate(RECORDS[round % RECORDS.len()].0, alphabet, random)) {
            assert!(restore(&save(&game.act(Action::Undo { run: true }))).is_some());
        }
    }
    assert!(opened > 1000);
}
