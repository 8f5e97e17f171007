use std::rc::Rc;

use caselle::base::calendar::Day;
use caselle::base::game::{Game, Stage};
use caselle::base::link::Params;
use caselle::base::random::Random;
use caselle::maze::game::{Action, MazeGame, NoRecord};
use caselle::maze::rules::level::{daily, from_records_name, records_name};
use caselle::maze::rules::setup::Setup;
use caselle::maze::rules::spec::Spec;
use caselle::maze::rules::worksheet::Worksheets;
use caselle::saves::opening::Openable;

use crate::player::Act;
use crate::{SHAPES, advance, classic, finish, game, reload, setup, undo};

const EASY: &str = "level=easy&seed=1";
const IMPORTED: &str = "w=2&h=2&start=0,0&end=1,1&walls=nQ";

fn reopened(earlier: &MazeGame) -> Rc<MazeGame> {
    let mut game = MazeGame::new(Setup::clone(&earlier.setup));
    game.recall(&earlier.record(), earlier.stage());
    Rc::new(game)
}

/// Every way to the next try must give this verdict, and hand it on to the try after that.
#[track_caller]
fn assert_next_try(earlier: Rc<MazeGame>, expected: Option<NoRecord>) {
    for next in [Rc::new(earlier.restarted()), Rc::new(reload(&earlier).restarted()), reopened(&earlier)] {
        assert_eq!(reopened(&next).why_no_record(), expected);
        let won = finish(reload(&next));
        assert_eq!((won.why_no_record(), won.score().unwrap().level.is_some()), (expected, expected.is_none()));
    }
}

fn timed_out() -> Rc<MazeGame> {
    advance(game("level=easy&seed=1&timed=1"), 1).act_at(Action::Tick, 1_000_000)
}

#[test]
fn only_an_untouched_maze_is_fresh() {
    let stepped = || advance(game(EASY), 1);
    let touched = [
        game(IMPORTED),
        undo(stepped(), 1),
        stepped().act(Action::Restart),
        undo(stepped(), 1).act(Action::Restart),
        classic().act(Action::Hint),
        classic().act(Action::Hint).act(Action::Restart),
        game("w=200&h=200&seed=1").act(Action::Reveal),
        reopened(&classic().act(Action::Hint)).act(Action::Hint),
    ];
    for (index, game) in touched.iter().enumerate() {
        assert_eq!([game.stage(), reload(game).stage()], [Stage::Underway; 2], "{index}");
    }
    let helped = finish(game(EASY).act(Action::Hint));
    for game in [game(EASY), classic().act(Action::Restart), reopened(&helped), Rc::new(helped.restarted())] {
        assert_eq!([game.stage(), reload(&game).stage()], [Stage::Fresh; 2]);
    }
}

#[test]
fn a_walk_that_was_undone_is_still_a_try() {
    assert_next_try(undo(advance(game(EASY), 10), 10), Some(NoRecord::SecondTry));
    assert_next_try(undo(advance(game(EASY), 2), 2), None);
    assert_next_try(undo(advance(classic(), 10), 10), None);
    assert_eq!(finish(undo(advance(game(EASY), 10), 10)).why_no_record(), None, "its clock ran throughout");
}

#[test]
fn any_finished_game_is_a_try_however_short() {
    assert_next_try(timed_out(), Some(NoRecord::SecondTry));
    assert_next_try(finish(game("w=2&h=2&seed=1")), Some(NoRecord::SecondTry));
    assert_next_try(finish(classic()), None);
}

#[test]
fn help_counts_against_every_later_try() {
    for help in [|| Action::ToggleSolution, || Action::Reveal] {
        for game in [classic(), game(EASY), timed_out(), finish(classic())] {
            assert_next_try(game.act(help()), Some(NoRecord::Assisted));
        }
    }
}

#[test]
fn the_solution_after_the_ending_leaves_the_score_alone() {
    let won = finish(game(EASY));
    let seen = won.clone().act(Action::Reveal);
    assert_eq!(reload(&seen).score(), won.score());
    assert!(Rc::ptr_eq(&seen, &seen.clone().act(Action::Reveal)));
}

#[test]
fn a_helped_daily_is_won_at_no_level() {
    let daily = Rc::new(MazeGame::new(Setup::Daily(Day(20812))));
    let scores = [daily.clone(), daily.act(Action::Hint)].map(|game| finish(game).score().unwrap());
    assert_eq!(scores.map(|score| (score.won, score.level)), [(true, Some("daily".into())), (true, None)]);
}

#[test]
fn an_imported_maze_says_why_it_sets_no_record() {
    assert_eq!(finish(game(IMPORTED)).why_no_record(), Some(NoRecord::Imported));
}

#[test]
fn a_copy_is_help_if_it_has_the_solution_or_lifts_the_fog() {
    let helps = |link| [false, true].map(|with_solution| game(link).is_helped_by_copy(with_solution));
    assert_eq!([helps(EASY), helps("level=easy&seed=1&fog=1")], [[false, true], [true, true]]);
    let games = [game(EASY), finish(classic()), finish(game(EASY)), classic().act(Action::Hint), game(IMPORTED)];
    assert_eq!(games.map(|game| game.has_record_at_stake()), [true, true, false, false, false]);
}

#[test]
fn a_printed_set_knows_each_of_its_mazes() {
    let set = Worksheets::from_params(&Params::parse("level=easy&seed=1&print=3"), 0).unwrap();
    let mut seeds = Random::new(1);
    let mazes = [1, seeds.next_u64(), seeds.next_u64(), seeds.next_u64()]
        .map(|seed| setup(&format!("level=easy&fog=1&seed={seed}")));
    assert_eq!(mazes.each_ref().map(|maze| set.holds(maze)), [true, true, true, false]);
    assert_eq!(set.puzzles(&mut |_| {}).unwrap()[2], mazes[2].build(&mut |_| {}).unwrap());
    assert!(!set.holds(&setup("level=hard&seed=1")) && !set.holds(&Setup::Classic));
    assert!(Worksheets::of(daily(Day(9))).holds(&Setup::Daily(Day(9))));
    let alone = Worksheets { given: Some(Rc::new(Setup::Classic)), ..set };
    assert!(alone.holds(&Setup::Classic) && !alone.holds(&mazes[0]));
}

#[test]
fn tries_at_the_same_walls_share_a_key() {
    let key = |setup| MazeGame::new(setup).board_key();
    assert_eq!(key(setup("level=easy&seed=1&fog=1&timed=1")).unwrap(), "w=8&h=8&algo=backtracker&seed=1");
    assert_ne!(key(setup(EASY)), key(setup("level=easy&seed=2")));
    assert_eq!(key(Setup::Daily(Day(9))), key(Setup::Generated(daily(Day(9)))));
    assert_eq!([key(Setup::Classic), key(setup(IMPORTED))], [Some("classic".into()), None]);
}

#[test]
fn the_key_of_a_level_reads_back() {
    for grid in SHAPES {
        for size in ["level=easy", "level=huge", "w=6&h=7&algo=hunt-and-kill", "w=6&h=6&algo=wilson"] {
            for extras in ["", "keys=1&loops=1", "keys=2&loops=100&fog=1&timed=1"] {
                let spec = setup(&format!("grid={grid}&{size}&{extras}")).spec().unwrap();
                assert_eq!(from_records_name(&records_name(&spec)), Some(Spec { seed: 0, ..spec }));
            }
        }
    }
    for key in ["", "classic", "easy-", "easy-wet", "easy-keysé", "6x6", "0x6-prim", "6x6-primrose", "x-prim"] {
        assert_eq!(from_records_name(key), None, "{key}");
    }
}
