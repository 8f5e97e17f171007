use caselle::base::job::{Job, run_encoded};
use caselle::mines::game::field::Outcome;
use caselle::mines::game::history::Click::*;
use caselle::mines::import::ImportJob;
use caselle::mines::rules::replay::ReplayError::*;
use caselle::mines::rules::replay::ReplayFormat::*;

use crate::samples::{self, WIN, avf, evf, history, rmv};
use crate::support::{find, playback, played, refused};

#[test]
fn every_format_gives_the_same_game() {
    for (format, file) in samples::all() {
        let game = playback(file);
        assert_eq!((&game.layout, &game.history), (&samples::layout(), &samples::won_history()), "{format:?}");
        assert_eq!((game.time, played(&game).outcome()), (1750, Some(Outcome::Won)));
        assert!(game.path.points().any(|point| (point.time, point.x, point.y) == (500, 24, 8)), "{format:?}");
    }
}

#[test]
fn an_attached_replay_comes_back_from_the_worker_whole() {
    let (job, file) = (postcard::to_allocvec(&ImportJob(Vec::new())).unwrap(), avf(&WIN, false));
    let answer = run_encoded::<ImportJob>(&job, Some(file.clone()), &mut |_| {}).unwrap();
    assert_eq!(postcard::from_bytes::<<ImportJob as Job>::Answer>(&answer), Ok(find(file)));
}

#[test]
fn avf_has_question_marks_and_chords_with_shift() {
    let events = [(0, 2, 8), (0, 3, 8), (10, 4, 1), (10, 5, 1), (20, 4, 1), (20, 5, 1), (30, 8, 4), (40, 3, 4)];
    for (has_marks, second) in [(true, Question), (false, Flag)] {
        let expected = history(&[(Open, 8, 0), (Flag, 1, 10), (second, 1, 20), (Chord, 4, 40)]);
        assert_eq!(playback(avf(&events, has_marks)).history, expected);
    }
}

#[test]
fn rmv_has_flags_before_the_first_click() {
    for version in [1, 2] {
        let game = playback(rmv(version, &[(0, 2, 8), (0, 3, 8), (700, 1, 0)], &[[3, 2]], 17));
        assert_eq!((game.history, game.time), (history(&[(Flag, 11, 0), (Open, 8, 0)]), 700));
    }
}

#[test]
fn evf_has_buttons_that_only_change() {
    let events = [(0, 8, 1), (50, 10, 8), (100, 10, 8), (200, 2, 4), (210, 9, 4), (300, 11, 4), (310, 3, 4)];
    let game = playback(evf(3, &[&events[..], &[(400, 12, 6), (450, 12, 6)]].concat(), 0));
    assert_eq!(game.history, history(&[(Flag, 1, 0), (Open, 8, 0), (Chord, 4, 200), (Chord, 6, 350)]));
}

#[test]
fn each_fault_is_named() {
    assert_eq!(find(rmv(3, &WIN, &[], 16)), refused(Rmv, UnknownVersion { version: 3 }));
    assert_eq!(find(evf(5, &WIN, 0)), refused(Evf, UnknownVersion { version: 5 }));
    assert_eq!(find(rmv(1, &WIN, &[], 8)), refused(Rmv, Damaged));
    assert_eq!(find(rmv(2, &WIN[..5], &[], 16)), refused(Rmv, Damaged));
    assert_eq!(find(evf(4, &WIN[..5], 0x80)), refused(Evf, Damaged));
    let changed = |mut file: Vec<u8>, place: usize, byte| {
        file[place] = byte;
        find(file)
    };
    // A mine in row 0, a wrong mine count, and a mode with recursive chords.
    assert_eq!(changed(avf(&WIN, false), 10, 0), refused(Avf, Damaged));
    assert_eq!(changed(evf(4, &WIN, 0), 6, 3), refused(Evf, Damaged));
    assert_eq!(changed(evf(4, &WIN, 0), 9, 11), refused(Evf, Unsupported));
    assert_eq!(find([&[0x11, 0x4d][..], &[0; 25], b"5", &[0; 200]].concat()), refused(Mvf, Unsupported));
}
