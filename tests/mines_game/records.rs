use caselle::base::game::Game;
use caselle::base::pack;
use caselle::base::random::Random;
use caselle::mines::game::Record;
use caselle::mines::game::history::Click;
use caselle::mines::game::{Action, Minesweeper};

use crate::support::*;

/// Every later release must open these as they are opened here.
const SAMPLES: [(&str, &str); 3] = [
    (
        r#"{"setup":"w=4&h=4&mines=2&seed=7&mode=classic&first=opening","layout":"AII","moves":"DAA56AcqkAM","time":2000,"assisted":false,"practice":false}"#,
        "0000/1100/H211/H2F1",
    ),
    (
        r#"{"setup":"board=0404000200020203&start=3,0","layout":"","moves":"DAAgAA","time":0,"assisted":true,"practice":true}"#,
        "0000/1100/X211/HHHH",
    ),
    (
        r#"{"setup":"mines=2&clues=HHH/121","layout":"","moves":"AQA","time":0,"assisted":false,"practice":false}"#,
        "FHH/121",
    ),
];

fn sample(index: usize) -> Record {
    serde_json::from_str(SAMPLES[index].0).unwrap()
}

#[test]
fn released_records_still_open() {
    for (index, (json, expected)) in SAMPLES.into_iter().enumerate() {
        let game = Minesweeper::restore(sample(index)).unwrap();
        assert_eq!(picture(&game), expected);
        assert_eq!(serde_json::to_string(&game.record()).unwrap(), json);
    }
    let times: Vec<_> = Minesweeper::restore(sample(0)).unwrap().history.iter().map(|next| next.time).collect();
    assert_eq!(times, [0, 1000, 1400]);
}

#[test]
fn a_damaged_record_is_refused() {
    let moves = |bytes: &[u8]| Record { moves: pack::to_text(bytes), ..sample(0) };
    for damaged in [
        Record { setup: String::new(), ..sample(0) },
        Record { layout: String::new(), ..sample(0) },
        Record { layout: pack::to_text(&[0, 0x83]), ..sample(0) },
        Record { layout: pack::to_text(&[0, 0x82, 0]), ..sample(0) },
        Record { layout: sample(0).layout, ..sample(1) },
        Record { time: u64::MAX, ..sample(0) },
        moves(&[12]),
        moves(&[15, 0]),
        moves(&[64, 0]),
        moves(&[32, 0, 12, 0]),
    ] {
        assert!(Minesweeper::restore(damaged.clone()).is_none(), "{damaged:?}");
    }
}

fn random_action(random: &mut Random, cells: usize) -> Action {
    match random.below(24) {
        0 => Action::Hint,
        1 => Action::Odds(random.coin()),
        2 => Action::Practice(random.coin()),
        3..=5 => Action::Undo,
        6 => Action::Retry,
        7 => Action::Pause(random.below(4) == 0),
        8 => Action::Hidden(random.coin()),
        9 => Action::Export,
        _ => Action::Play([Click::Open, Click::Flag, Click::Chord][random.index(3)], random.index(cells + 1)),
    }
}

#[test]
fn every_state_of_random_play_reloads_as_it_was() {
    let mut random = Random::new(2);
    for round in 0..200 {
        let kinds =
            ["w=6&h=5&mines=5", "w=6&h=6&mines=6&mode=noguess", "board=0404000200020203", "mines=2&clues=HHH/121"];
        let mut game = linked(&format!("{}&seed={round}", kinds[round % 4]));
        for turn in 0..80 {
            game = answered(after_timed(&game, [(random_action(&mut random, game.field.size().cells()), turn * 300)]));
            let again = reloaded(&game);
            assert_eq!((&again.field, again.record()), (&game.field, game.record()));
            assert_eq!((again.stage(), again.score()), (game.stage(), game.score()));
            assert!(again.includes(&game) && game.includes(&again));
        }
    }
}

#[test]
fn no_mangled_record_panics() {
    let (mut random, mut opened) = (Random::new(3), 0);
    for round in 0..60_000 {
        let mut json = SAMPLES[round % 3].0.as_bytes().to_vec();
        for _ in 0..=random.below(2) {
            let at = random.index(json.len());
            json[at] = b"0123456789AHQgw_/&,"[random.index(19)];
        }
        if let Some(game) = serde_json::from_slice(&json).ok().and_then(Minesweeper::restore) {
            let cells = game.field.size().cells();
            let played = after_timed(&game.into(), (0..6).map(|turn| (random_action(&mut random, cells), turn)));
            assert_eq!(reloaded(&played).field, played.field);
            opened += 1;
        }
    }
    assert!(opened > 500);
}
