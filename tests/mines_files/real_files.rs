use caselle::mines::game::field::Outcome;
use caselle::mines::game::history::Click;
use caselle::mines::game::playback::Playback;
use caselle::mines::game::rawvf;
use caselle::mines::import::Found;
use caselle::mines::rules::replay::ReplayFormat;
use caselle::mines::rules::{Imported, ThreeBv, mbf, zini};

use crate::reference;
use crate::support::{assert_cuts_are_named, find, playback, played};

fn file(name: &str) -> Vec<u8> {
    std::fs::read(reference::folder().join("mines/replays").join(name)).unwrap()
}

/// Each binary file's name, and the rest of its row.
fn expected() -> Vec<(String, String)> {
    let table = String::from_utf8(file("expected.tsv")).unwrap();
    let rows = table.lines().skip(1).map(|row| row.split_once('\t').unwrap());
    let rows: Vec<_> = rows.map(|(name, rest)| (name.to_owned(), rest.replace('\t', " "))).collect();
    assert_eq!(rows.len(), 10);
    rows
}

/// The table's columns from `width` to `won`.
fn facts(playback: &Playback) -> String {
    let (layout, field) = (&playback.layout, played(playback));
    let ThreeBv { total, cleared, .. } = ThreeBv::of(layout, |cell| field.number(cell).is_some());
    let count = |click| playback.history.iter().filter(|next| next.click == click).count();
    let (left, right, chords) = (count(Click::Open), count(Click::Flag) + count(Click::Question), count(Click::Chord));
    let (width, height, mines) = (layout.size().width(), layout.size().height(), layout.mine_count());
    let (seconds, won) = (playback.time as f64 / 1000.0, u8::from(field.outcome() == Some(Outcome::Won)));
    format!("{width} {height} {mines} {total} {cleared} {seconds} {left} {right} {chords} {} {won}", zini(layout))
}

#[test]
#[ignore = "reads ../shared/data"]
fn binary_replays_agree_with_the_table() {
    let found = expected().into_iter().map(|(name, _)| {
        let playback = playback(file(&name));
        assert!((1..12_000).contains(&playback.path.bytes().len()), "{name}");
        (name, format!("{} {}", facts(&playback), mbf::write_hex(&playback.layout)))
    });
    for (found, expected) in found.zip(expected()) {
        assert_eq!(found, expected);
    }
}

#[test]
#[ignore = "reads ../shared/data"]
fn text_replays_open() {
    let marks = playback(file("marks.rawvf"));
    assert_eq!(facts(&marks), "8 8 10 8 8 11.5 12 13 0 8 1");
    assert_eq!(marks.history.iter().filter(|next| next.click == Click::Question).count(), 1);
    assert_eq!(facts(&playback(file("nested-opening.rawvf"))), "30 16 112 34 34 10.612 35 0 0 29 1");
}

#[test]
#[ignore = "reads ../shared/data"]
fn real_replays_survive_an_export() {
    let names = expected().into_iter().map(|(name, _)| name);
    for name in names.chain(["marks.rawvf".into(), "nested-opening.rawvf".into()]) {
        let first = playback(file(&name));
        let second = playback(rawvf::write(&first.layout, &first.history, first.time, &first.path));
        assert_eq!((&second.layout, &second.history, second.time), (&first.layout, &first.history, first.time));
        assert!(second.path.points().count() >= first.path.points().count() * 9 / 10, "{name}");
    }
}

#[test]
#[ignore = "reads ../shared/data"]
fn real_replays_that_are_cut_say_so() {
    for (name, _) in expected() {
        let formats = [ReplayFormat::Avf, ReplayFormat::Rmv, ReplayFormat::Evf];
        let format = formats.into_iter().find(|format| name.to_uppercase().ends_with(format.name())).unwrap();
        let file = file(&name);
        let lengths = (2..file.len()).filter(|length| *length < 1000 || length % 97 == 0 || length + 300 > file.len());
        assert_cuts_are_named(&file, format, lengths);
    }
}

#[test]
#[ignore = "reads ../shared/data"]
fn a_position_with_question_marks_opens() {
    let file = std::fs::read(reference::folder().join("cases/lost-game.mine")).unwrap();
    assert!(matches!(find(file), Ok(Found::Board(Imported::Position { flags, .. })) if flags.is_empty()));
}
