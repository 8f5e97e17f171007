use caselle::base::game::Game;
use caselle::maze::game::{Action, MazeGame};

use crate::player::Act;
use crate::{advance, built, classic, finish, game, reload, undo, walk};

/// Whether the first includes the second, and the second the first, as the worker sees them.
fn relation(first: &MazeGame, second: &MazeGame) -> [bool; 2] {
    let (first, second) = (reload(first), reload(second));
    assert!(first.includes(&first) && second.includes(&second));
    [first.includes(&second), second.includes(&first)]
}

#[test]
fn a_later_state_includes_an_earlier_one() {
    for link in ["level=easy&seed=1", "w=60&h=60&seed=1"] {
        let earlier = advance(built(game(link)), 5);
        let restarted = earlier.clone().act(Action::Restart);
        let again = advance(restarted.clone(), 2).act(Action::Restart);
        for later in [advance(earlier.clone(), 1), finish(earlier.clone()), earlier.clone().act(Action::Hint), again] {
            assert_eq!(relation(&later, &earlier), [true, false]);
        }
        assert_eq!(relation(&restarted, &earlier), [true, false]);
        assert_eq!(relation(&earlier, &game(link)), [true, false]);
        assert_eq!(relation(&earlier.clone().act_at(Action::Pause, 9000), &earlier), [true, true]);
    }
}

#[test]
fn nothing_may_be_lost() {
    let start = game("level=easy&seed=1&timed=1");
    let (short, long) = (advance(start.clone(), 2), advance(start.clone(), 9));
    let pairs = [
        (game("level=easy&seed=2&timed=1"), start.clone()),
        (game("level=easy&seed=1"), start.clone()),
        (walk(classic(), "RDD"), walk(classic(), "RDU")),
        (long.clone(), short.clone().act(Action::Hint)),
        (long.clone(), short.clone().act_at(Action::Tick, 1_000_000)),
        (short.clone(), undo(long.clone(), 9)),
        (advance(long.clone(), 1), long.clone().act(Action::Restart)),
        (walk(classic(), "RDDRR"), walk(walk(classic(), "RDU").act(Action::Restart), "RDD")),
    ];
    for (index, (first, second)) in pairs.iter().enumerate() {
        assert_eq!(relation(first, second), [false, false], "{index}");
    }
    assert_eq!(relation(&undo(short, 2), &start), [true, false]);
    let won = finish(long);
    assert_eq!(relation(&won.clone().act(Action::ToggleSolution), &won), [true, false]);
}
