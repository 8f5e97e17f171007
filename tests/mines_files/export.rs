use std::rc::Rc;

use caselle::base::random::Random;
use caselle::mines::game::field::{Field, Tile};
use caselle::mines::game::history::{Click, History, Move};
use caselle::mines::game::pointer_path::{PathPoint, PointerPath};
use caselle::mines::game::rawvf;
use caselle::mines::rules::Layout;
use caselle::mines::rules::replay::ReplayFormat;

use crate::samples::{self, history};
use crate::support::{assert_cuts_are_named, playback, played, scattered};

/// A game that is won, lost or left, with wasted clicks of every kind. It also gives the timer's last reading.
fn random_game(random: &mut Random) -> (Layout, History, u64) {
    let (width, height) = (1 + random.index(9), 1 + random.index(9));
    let layout = scattered(width, height, random.index(width * height / 3 + 1), random);
    let (mut field, mut history, mut time) = (Field::of(&Rc::new(layout.clone())), History::default(), 0);
    for _ in 0..random.below(300) {
        let cell = random.index(width * height);
        let click = match [Click::Open, Click::Flag, Click::Chord][random.index(3)] {
            Click::Flag if field.tile(cell) == Tile::Flag && random.coin() => Click::Question,
            Click::Open if layout.is_mine(cell) && random.below(20) > 0 => Click::Flag,
            click => click,
        };
        time += u64::from(random.below(3) * random.below(900));
        field.play(click, cell).unwrap();
        history.push(Move { click, cell, time });
        if field.outcome().is_some() {
            return (layout, history, time);
        }
    }
    (layout, history, time + u64::from(random.below(5000)))
}

#[test]
fn an_exported_game_reads_back() {
    let mut random = Random::new(1);
    for _ in 0..2000 {
        let (layout, history, time) = random_game(&mut random);
        let first = playback(rawvf::write(&layout, &history, time, &PointerPath::default()));
        // The second export has the first one's path.
        let second = playback(rawvf::write(&layout, &history, time, &first.path));
        for game in [first, second] {
            assert_eq!((&game.layout, &game.history, game.time), (&layout, &history, time));
            played(&game);
        }
    }
}

#[test]
fn an_export_that_is_cut_says_so() {
    let mut random = Random::new(2);
    for _ in 0..10 {
        let (layout, history, time) = random_game(&mut random);
        let text = rawvf::write(&layout, &history, time, &PointerPath::default());
        let lengths = (3..text.len()).filter(|length| length % 13 == 0 || length + 100 > text.len());
        assert_cuts_are_named(text.as_bytes(), ReplayFormat::Rawvf, lengths);
    }
}

#[test]
fn the_text_is_as_other_programs_expect() {
    let path = [(0, 3, 35), (700, 30, 20)].map(|(time, x, y)| PathPoint { time, x, y }).into_iter().collect();
    let text = rawvf::write(&samples::layout(), &history(&[(Click::Open, 8, 0), (Click::Open, 1, 1050)]), 1050, &path);
    let expected = "RawVF_Version: Rev6.1\nProgram: Caselle\nLevel: Custom\nWidth: 4\nHeight: 3\nMines: 2\nMarks: Off\n\
        Time: 1.050\nBBBV: 3\nStatus: lost\nBoard:\n0*00\n0000\n000*\nEvents:\n0.000 start\n\
        0.000 mv 1 3 (3 35)\n0.000 lc 1 3 (3 35)\n0.000 lr 1 3 (3 35)\n0.700 mv 2 2 (30 20)\n\
        1.050 lc 2 1 (24 8)\n1.050 lr 2 1 (24 8)\n1.050 boom\n";
    assert_eq!(text, expected);
}

#[test]
fn a_path_reads_back_from_its_bytes() {
    let points = [(0, 4079, 0), (0, 0, 4079), (1 << 40, 9, 9)].map(|(time, x, y)| PathPoint { time, x, y });
    let path: PointerPath = points.into_iter().collect();
    assert!(path.points().eq(points) && !path.is_empty() && PointerPath::default().is_empty());
    assert_eq!(PointerPath::from_bytes(&path.bytes()[..path.bytes().len() - 1]), None);
    assert_eq!(PointerPath::from_bytes(path.bytes()), Some(path));
}

#[test]
fn a_long_path_is_thinned_but_keeps_its_clicks() {
    let step = |step: u32| format!("{}.{:02} mv ({} {})\n", step / 100, step % 100, step % 61, step % 47);
    let [before, after] = [1..20_001, 20_001..40_000].map(|steps| steps.map(step).collect::<String>());
    let path = playback(format!("{}0 start\n{before}200 rc (63 1)\n{after}", samples::BOARD)).path;
    assert!((6000..11_000).contains(&path.bytes().len()));
    assert!(path.points().any(|point| point == PathPoint { time: 200_000, x: 63, y: 1 }));
}
