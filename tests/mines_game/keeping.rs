//! Which games are kept, and which may take the place of another.

use std::rc::Rc;

use caselle::base::game::{Game, Stage};
use caselle::mines::game::{Action, Minesweeper};
use caselle::mines::rules::import;

use crate::support::*;

const OWN: &str = "level=beginner&seed=3";
const SHARED: &str = "level=beginner&seed=3&start=4,4";
const POSITION: &str = "mines=2&clues=HHH/121";

#[test]
fn a_board_is_fresh_until_it_is_touched() {
    for game in [linked(OWN), linked(SHARED), linked(POSITION), board("*./.."), daily_puzzle()] {
        assert_eq!([game.stage(), reloaded(&game).stage()], [Stage::Fresh; 2]);
        let hidden = picture(&game).replace('/', "").find('H').unwrap();
        assert_eq!(after(&game, [flag(hidden), flag(hidden)]).stage(), Stage::Underway);
    }
    let begun = after(&linked(OWN), [open(40)]);
    assert_eq!([begun.stage(), cleared(&begun).stage()], [Stage::Underway, Stage::Finished]);
}

#[test]
fn help_or_starting_over_touches_a_board() {
    for action in [Action::Hint, Action::Odds(true), Action::Practice(true), Action::Export] {
        assert_eq!(after(&daily_puzzle(), [action]).stage(), Stage::Underway);
    }
    assert_eq!(reloaded(&after(&cleared(&daily_puzzle()), [Action::Retry])).stage(), Stage::Underway);
}

#[test]
fn what_was_imported_is_never_fresh() {
    for file in ["8x1x1\nH1H1HHHH\n", "0404000200020203"] {
        let game = Minesweeper::imported(import(file.as_bytes()).unwrap());
        assert_eq!([game.stage(), reloaded(&game).stage()], [Stage::Underway; 2]);
    }
}

/// Whether each includes the other, as they come from their saves.
fn inclusion(one: &Table, other: &Table) -> (bool, bool) {
    let (one, other) = (reloaded(one), reloaded(other));
    (one.includes(&other), other.includes(&one))
}

#[test]
fn a_game_includes_its_earlier_states_and_not_its_later_ones() {
    let mut states = vec![linked(OWN)];
    let mine = first_mine(&after(&states[0], [open(40)]));
    for action in [flag(0), flag(0), open(40), Action::Hint, open(mine)] {
        let next = after(states.last().unwrap(), [action]);
        assert!(states.iter().all(|earlier| inclusion(&next, earlier) == (true, false)));
        states.push(next);
    }
}

#[test]
fn the_timer_and_a_pause_do_not_count() {
    let quick = after_timed(&linked(OWN), [(open(40), 0), (open(40), 100)]);
    let slow = after_timed(&linked(OWN), [(open(40), 0), (open(40), 900), (Action::Pause(true), 5000)]);
    assert_eq!(inclusion(&quick, &slow), (true, true));
}

#[test]
fn games_that_have_parted_do_not_include_each_other() {
    let begun = after(&linked(OWN), [open(40)]);
    let mine = first_mine(&begun);
    let mut other_mines = begun.record();
    other_mines.layout = after(&linked("level=beginner&seed=4"), [open(40)]).record().layout;
    let lost = after(&begun, [open(mine)]);
    for other in [
        after(&begun, [flag(mine)]),
        after(&begun, [Action::Hint]),
        after(&lost, [Action::Undo]),
        after(&lost, [Action::Retry]),
        linked(SHARED),
        linked("level=beginner&seed=4"),
        Rc::new(Minesweeper::restore(other_mines).unwrap()),
    ] {
        assert_eq!(inclusion(&lost, &other), (false, false));
    }
}
