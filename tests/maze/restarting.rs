use caselle::maze::game::{Action, Build};
use caselle::maze::jobs::BuildError;

use crate::player::Act;
use crate::{advance, built, game, reload, restore, save, undo};

#[test]
fn undo_brings_a_walk_back_after_a_reload() {
    // The last is too long to replay on the page.
    for (link, steps) in
        [("w=40&h=40&seed=1", 116), ("w=200&h=200&seed=1&fog=1", 116), ("w=200&h=200&seed=1&algo=backtracker", 3001)]
    {
        let walked = advance(built(game(link)), steps);
        let restarted = walked.clone().act(Action::Restart);
        assert_eq!(save(&reload(&restarted)), save(&restarted));
        let undone = undo(built(reload(&restarted)), 1);
        assert_eq!((undone.pending().is_some(), save(&undone)), (steps > 3000, save(&walked)));
        assert_eq!(built(undone).ready(), walked.ready());
    }
}

#[test]
fn no_restart_displaces_an_earlier_walk() {
    let first = advance(game("level=medium&seed=1"), 30);
    let second = advance(first.clone().act(Action::Restart), 5);
    let back = undo(reload(&second.clone().act(Action::Restart)), 1);
    assert_eq!((back.ready(), back.is_second_try), (second.ready(), true));
    let back = undo(back, 6);
    assert_eq!((back.ready(), back.is_second_try), (first.ready(), false));
}

#[test]
fn a_look_ahead_between_restarts_is_charged_to_the_walk_brought_back() {
    let kept = advance(game("level=medium&seed=1"), 3).act(Action::Restart);
    let looked = undo(advance(kept, 21), 21);
    assert_eq!(undo(looked.act(Action::Restart), 1).stopwatch.banked(), 20 + 200);
}

#[test]
fn a_damaged_walk_in_a_large_maze_fails_when_it_is_brought_back() {
    let restarted = advance(built(game("w=200&h=200&seed=1")), 100).act(Action::Restart);
    let damaged = built(restore(&save(&restarted).replace("seed=1", "seed=2")).unwrap());
    assert!(matches!(built(undo(damaged, 1)).build, Build::Failed(BuildError::BadMoves)));
}
