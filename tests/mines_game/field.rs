use std::rc::Rc;

use caselle::mines::game::field::{Effect, Outcome};
use caselle::mines::game::history::Click;
use caselle::mines::game::{Action, Event};

use crate::support::*;

const BOARD: &str = "..../..../*.../..*.";

#[test]
fn a_zero_floods_to_its_border() {
    let game = after(&board(BOARD), [open(3)]);
    assert_eq!(picture(&game), "0000/1100/H211/HHHH");
    assert_eq!(game.event, Event::Played(3, Effect::Opened(11)));
}

#[test]
fn a_flag_guards_its_cell_from_clicks_and_floods() {
    let game = after(&board(BOARD), [flag(0), open(0), open(3)]);
    assert_eq!(picture(&game), "F000/1100/H211/HHHH");
    assert_eq!(game.field.mines_left(), 1);
    assert_eq!(after(&game, [flag(8), flag(12)]).field.mines_left(), -1);
    assert_eq!(after(&game, [flag(0)]).field.mines_left(), 2);
}

#[test]
fn a_chord_on_a_one_with_no_flag_opens_nothing() {
    let game = after(&board(BOARD), [open(3), chord(10)]);
    assert_eq!(picture(&game), "0000/1100/H211/HHHH");
    assert_eq!(game.event, Event::Played(10, Effect::Unsatisfied(0)));
}

#[test]
fn a_chord_needs_exactly_its_number_of_flags() {
    let game = after(&board(BOARD), [open(3), flag(14)]);
    assert_eq!(picture(&after(&game, [chord(10)])), "0000/1100/H211/H2F1");
    assert_eq!(picture(&after(&game, [flag(13), chord(10)])), "0000/1100/H211/HFFH");
    assert_eq!(picture(&after(&game, [chord(13)])), picture(&game));
}

#[test]
fn a_chord_over_a_wrong_flag_loses_and_opens_nothing_else() {
    let game = after(&board(BOARD), [open(3), flag(13), chord(10)]);
    assert_eq!(picture(&game), "0000/1100/H211/HFXH");
    assert_eq!(game.field.outcome(), Some(Outcome::Lost(14)));
}

#[test]
fn the_last_safe_cell_wins_and_flags_the_mines() {
    let game = cleared(&board(BOARD));
    assert_eq!(picture(&game), "0000/1100/F211/12F1");
    assert_eq!((game.field.outcome(), game.field.mines_left()), (Some(Outcome::Won), 0));
}

#[test]
fn what_changes_nothing_returns_the_same_state() {
    let playing = after(&board(BOARD), [open(3)]);
    for action in [flag(3), open(16), Action::Undo, Action::Cancel, Action::Odds(false), Action::Hidden(false)] {
        assert!(Rc::ptr_eq(&playing, &after(&playing, [action])));
    }
    let lost = after(&playing, [open(8)]);
    for action in [open(12), flag(12), Action::Hint, Action::Pause(true)] {
        assert!(Rc::ptr_eq(&lost, &after(&lost, [action])));
    }
}

#[test]
fn the_largest_flood_needs_no_deep_stack() {
    let flood = || after(&linked("w=255&h=255&mines=1&seed=1"), [open(0)]).field.opened();
    let opened = std::thread::Builder::new().stack_size(128 << 10).spawn(flood).unwrap().join().unwrap();
    assert_eq!(opened, 255 * 255 - 1);
}

#[test]
fn statistics_count_wasted_clicks_too() {
    let clicks = [(Click::Open, 3), (Click::Chord, 10), (Click::Flag, 14), (Click::Chord, 10), (Click::Open, 12)];
    let timed = clicks.into_iter().zip(0..).map(|((click, cell), turn)| (Action::Play(click, cell), 7000 + 400 * turn));
    let statistics = after_timed(&board(BOARD), timed).statistics().unwrap();
    assert_eq!((statistics.time, statistics.three_bv.total, statistics.clicks), (1600, 4, 5));
    assert_eq!((statistics.speed(), statistics.efficiency()), (Some(250), 80));

    let lost = after(&board(BOARD), [open(3), open(8)]).statistics().unwrap();
    assert_eq!((lost.three_bv.cleared, lost.speed(), lost.efficiency()), (1, None, 50));
}

#[test]
fn a_replay_gives_each_earlier_field() {
    let states = (0..=3).map(|clicks| after(&board(BOARD), [open(3), flag(14), chord(10)].into_iter().take(clicks)));
    let states: Vec<_> = states.collect();
    for (clicks, state) in states.iter().enumerate() {
        assert_eq!(&states[3].field_after(&states[3].history, clicks), &state.field);
    }
}
