use std::rc::Rc;

use caselle::base::calendar::Day;
use caselle::base::game::{Game, Stage};
use caselle::mines::game::coach::Advice;
use caselle::mines::game::field::Outcome;
use caselle::mines::game::setup::Setup;
use caselle::mines::game::{Action, Event, Minesweeper};
use caselle::mines::rules::mbf;

use crate::support::*;

/// Too large to be generated in place.
const SLOW: &str = "w=60&h=60&mines=600&mode=noguess&seed=1";

fn daily(day: u32) -> Table {
    answered(Rc::new(Minesweeper::new(Setup::daily(Day(day)))))
}

#[test]
fn the_first_click_of_a_classic_field_opens_an_area_among_fifty_mines() {
    for cell in 0..400 {
        let game = after(&linked(&format!("seed={cell}")), [open(cell)]);
        assert_eq!((game.field.number(cell), game.field.layout().unwrap().mines().count()), (Some(0), 50));
    }
}

#[test]
fn a_merely_safe_first_click_is_safe_on_the_fullest_board() {
    let game = after(&linked("w=3&h=3&mines=8&first=safe"), [open(4)]);
    assert_eq!((picture(&game).as_str(), game.field.outcome()), ("FFF/F8F/FFF", Some(Outcome::Won)));
}

#[test]
fn a_slow_board_goes_to_the_worker_and_opens_where_it_was_first_clicked() {
    let waiting = after(&linked(SLOW), [open(100), open(3000)]);
    assert!(waiting.is_generating() && waiting.field.opened() == 0);
    let game = answered(waiting);
    assert_eq!((game.start(), game.history.count(), game.stopwatch.is_running()), (Some(100), 1, true));
}

#[test]
fn a_cancelled_search_leaves_the_field_fresh() {
    let game = after(&linked(SLOW), [open(100), Action::Cancel]);
    assert_eq!((game.pending.as_ref(), game.stage()), (None, Stage::Fresh));
}

#[test]
fn a_given_start_survives_a_reload_or_a_cancel_during_the_search() {
    let waiting = linked(&format!("{SLOW}&start=5,0"));
    let expected = answered(Rc::clone(&waiting));
    assert_eq!(expected.start(), Some(5));
    assert_eq!(answered(reloaded(&waiting)).field, expected.field);
    assert_eq!(answered(after(&waiting, [Action::Cancel, open(900)])).field, expected.field);
}

#[test]
fn no_board_is_ever_put_in_the_place_of_a_no_guess_one() {
    let game = answered(after(&linked("w=2&h=2&mines=1&mode=noguess&seed=1"), [open(0)]));
    assert!(matches!(game.event, Event::NotFound(_)) && game.field.layout().is_none());
}

#[test]
fn a_year_of_dailies_can_be_won_by_hints_without_a_guess() {
    for day in 20_800..21_166 {
        let mut game = daily(day);
        while !game.is_over() {
            let hinted = answered(after(&game, [Action::Hint, Action::Hint]));
            let Some(Advice::Safe(cell)) = hinted.coach.advice() else { panic!("a guess on day {day}") };
            game = after(&hinted, [open(cell)]);
        }
        assert!(game.score().unwrap().won);
    }
}

#[test]
fn the_daily_of_25_december_2026_is_fixed_for_good() {
    let game = daily(20_812);
    let board = "1010003209000c00000103010401050108010b010e01090209030a030b030d0307040705090508060e060f06010704080608\
                 070809080009040909090b090c090e090f09040a0c0a000b010b090b010c090c0a0c0c0c010d0e0d0f0d010e070e0c0e020f\
                 0a0f0b0f";
    assert_eq!((game.start(), mbf::write_hex(game.field.layout().unwrap()).as_str()), (Some(199), board));
    assert_ne!(daily(20_813).field, game.field);
}
