use std::rc::Rc;

use caselle::base::game::{Game, Score, Stage};
use caselle::base::random::Random;
use caselle::maze::game::{Action, Build, Ending, Event, Input, MazeGame, Push};
use caselle::maze::jobs::BuildError;
use caselle::maze::rules::geometry::point;
use caselle::maze::rules::grid::each;
use caselle::maze::rules::heading::Heading;
use caselle::maze::rules::puzzle::Blocked;
use caselle::maze::rules::steering::{self, Refusal};
use caselle::maze::rules::walk::{Ground, Walk};
use caselle::saves::opening::Openable;

use crate::player::{Act, after_input};
use crate::{CLASSIC_ROUTE, SHAPES, best_heading, built, classic, finish, game, press, puzzle, setup, walk};

fn cell(game: &MazeGame) -> usize {
    game.ready().unwrap().1.place().cell
}

fn push(game: Rc<MazeGame>, push: Push, run: bool) -> Rc<MazeGame> {
    after_input(game, Input::Push { push, run }, 0)
}

#[test]
fn the_route_wins_the_classic_maze_and_nothing_moves_afterwards() {
    let won = walk(classic(), CLASSIC_ROUTE);
    assert_eq!(won.score(), Some(Score { level: Some("classic".into()), won: true, time: 6800, moves: 69 }));
    assert!(Rc::ptr_eq(&won, &walk(won.clone(), "U")));
    assert!(Rc::ptr_eq(&won, &won.clone().act(Action::Undo { run: false })));
}

#[test]
fn a_game_is_underway_from_its_first_step() {
    let stages = ["", "U", "R", "RD", "RDD", CLASSIC_ROUTE].map(|letters| walk(classic(), letters).stage());
    assert_eq!(
        stages,
        [Stage::Fresh, Stage::Fresh, Stage::Underway, Stage::Underway, Stage::Underway, Stage::Finished]
    );
}

#[test]
fn a_wall_refuses_the_step() {
    let refused = walk(classic(), "L");
    assert_eq!((cell(&refused), refused.event), (0, Event::Refused(Refusal::Blocked(Heading::Left, Blocked::Wall))));
    assert!(!refused.stopwatch.is_running());
}

#[test]
fn the_retraced_part_of_the_trail_is_told_apart() {
    let game = walk(classic(), "RDDUU");
    let grounds = [0, 1, 13, 25, 2].map(|cell| game.ready().unwrap().1.ground(cell));
    assert_eq!(grounds, [Ground::Trail, Ground::Trail, Ground::Retraced, Ground::Retraced, Ground::Untrodden]);
}

#[test]
fn undo_restores_the_trail_the_fog_and_the_keys() {
    for grid in SHAPES {
        let maze = puzzle(&format!("grid={grid}&w=9&h=7&keys=2&loops=50&seed=5"));
        let (mut random, mut walks) = (Random::new(1), vec![Walk::new(&maze, true)]);
        while let Some(best) = maze.hint(walks[walks.len() - 1].place()) {
            let mut next = walks[walks.len() - 1].clone();
            if next.step(&maze, if random.below(4) == 0 { best } else { random.below(6) as u8 }).is_ok() {
                walks.push(next);
            }
        }
        let mut walk = walks.pop().unwrap();
        assert_eq!(walk.place().keys, 2);
        for earlier in walks.iter().rev() {
            walk.undo(&maze.grid);
            assert_eq!(&walk, earlier);
        }
    }
}

#[test]
fn fog_shows_what_is_near_or_already_seen() {
    let start = game("w=20&h=20&fog=1&seed=1");
    let seen =
        |game: &MazeGame| (0..400).filter(|&cell| game.ready().unwrap().1.ground(cell) != Ground::Fogged).collect();
    let at_first: Vec<_> = seen(&start);
    assert_eq!(at_first, [0, 1, 2, 3, 20, 21, 22, 40, 41, 60]);
    let at_last: Vec<_> = seen(&finish(start));
    assert!(at_first.iter().chain(&[399, 396]).all(|cell| at_last.contains(cell)) && at_last.len() < 400);
}

#[test]
fn a_door_stays_shut_until_its_key_is_found() {
    let (open, mut locked) = (puzzle("w=12&h=12&algo=wilson&seed=2"), game("w=12&h=12&algo=wilson&seed=2&keys=1"));
    assert!(locked.ready().unwrap().0.shortest > open.shortest);
    let stopped = open.route(open.beginning()).any(|(cell, side)| {
        locked = press(locked.clone(), open.grid.heading(cell, side), 0);
        matches!(locked.event, Event::Refused(Refusal::Blocked(_, Blocked::Door(1))))
    });
    assert!(stopped);
    while locked.event != (Event::Moved { steps: 1, found_key: true }) {
        locked = press(locked.clone(), best_heading(&locked), 0);
    }
    assert_eq!(cell(&locked), locked.ready().unwrap().0.keys[0]);
}

#[test]
fn every_passage_of_every_grid_is_taken_by_key_swipe_tap_and_drag() {
    for grid in SHAPES {
        let maze = puzzle(&format!("grid={grid}&w=9&h=8&loops=100&algo=prim&seed=1"));
        let mut walks = vec![Walk::new(&maze, false)];
        let mut seen = vec![false; maze.grid.cells()];
        while let Some(walk) = walks.pop() {
            let place = walk.place();
            if std::mem::replace(&mut seen[place.cell], true) || maze.is_goal(place.cell) {
                continue;
            }
            for side in each(maze.open_sides(place.cell)) {
                let target = maze.grid.centre(maze.step(place, side).unwrap().0.cell);
                let swipe = maze.grid.gate(place.cell, side) - maze.grid.centre(place.cell);
                assert_eq!(steering::by_heading(&maze, &walk, maze.grid.heading(place.cell, side)), Ok(side));
                assert_eq!(steering::by_swipe(&maze, place.cell, swipe), Some(side));
                assert_eq!(steering::by_tap(&maze, place.cell, target), Some(side));
                assert_eq!(steering::by_drag(&maze, place, target), [side]);
                let mut next = walk.clone();
                next.step(&maze, side).unwrap();
                walks.push(next);
            }
        }
    }
}

#[test]
fn on_hexagons_a_sideways_arrow_takes_the_open_diagonal_or_names_both() {
    let (mut taken, mut forks) = (0, 0);
    for seed in 0..30 {
        let mut game = game(&format!("grid=hex&algo=prim&level=easy&seed={seed}"));
        for _ in 0..5 {
            let pressed = press(game.clone(), Heading::Right, 0);
            match pressed.event {
                Event::Refused(Refusal::Fork(first, second)) => {
                    assert_eq!((first, second), (Heading::UpRight, Heading::DownRight));
                    forks += 1;
                }
                Event::Refused(_) => assert!(![Heading::UpRight, Heading::DownRight].contains(&best_heading(&game))),
                _ => {
                    assert_eq!(cell(&pressed) % 8, cell(&game) % 8 + 1);
                    taken += 1;
                }
            }
            game = press(game.clone(), best_heading(&game), 0);
        }
    }
    assert!(taken > 0 && forks > 0);
}

#[test]
fn a_drag_follows_the_corridor_and_never_crosses_a_wall() {
    let dragged = push(classic(), Push::Drag(point(1.5, 2.5)), false);
    assert_eq!((cell(&dragged), dragged.steps()), (25, 3));
    assert!(Rc::ptr_eq(&dragged, &push(dragged.clone(), Push::Drag(point(1.5, 3.5)), false)));
}

#[test]
fn a_run_stops_at_a_junction_and_is_undone_whole() {
    let ran = push(walk(classic(), &CLASSIC_ROUTE[..8]), Push::Key(Heading::Up), true);
    let (maze, trail) = ran.ready().unwrap();
    let exits: Vec<_> =
        trail.steps()[9..].iter().map(|step| maze.open_sides(step.origin().cell).count_ones()).collect();
    assert!(!exits.is_empty() && exits.iter().all(|&exits| exits == 2));
    assert_ne!(maze.open_sides(cell(&ran)).count_ones(), 2);
    assert_eq!(ran.act(Action::Undo { run: true }).steps(), 8);
}

#[test]
fn hints_the_solution_and_a_second_try_set_no_record() {
    let level = |game| finish(game).score().unwrap().level;
    let easy = || game("level=easy&seed=1");
    assert_eq!(level(easy()).as_deref(), Some("easy"));
    assert_eq!(level(easy().act(Action::Hint)), None);
    assert_eq!(level(easy().act(Action::ToggleSolution).act(Action::ToggleSolution)), None);
    assert_eq!(level(easy().act(Action::Hint).act(Action::Restart)), None);
    assert_eq!(level(finish(easy()).act(Action::Restart)), None);
    assert_eq!(level(finish(classic()).act(Action::Restart)).as_deref(), Some("classic"));
    assert!(!finish(easy()).act(Action::ToggleSolution).is_assisted);
}

#[test]
fn results_are_kept_apart_by_everything_but_the_seed() {
    let names = ["level=hard&grid=hex&fog=1&keys=2", "w=20&h=15&algo=prim&loops=10&timed=1"]
        .map(|link| setup(link).records_name());
    assert_eq!(names.map(Option::unwrap), ["hard-hex-keys2-fog", "20x15-prim-loops10-timed"]);
}

#[test]
fn the_time_limit_follows_the_route_and_loses_the_game() {
    let fresh = game("level=easy&timed=1&seed=1");
    let limit = fresh.time_limit().unwrap();
    assert_eq!(limit, 10_000 + u64::from(fresh.ready().unwrap().0.shortest * 3).div_ceil(4) * 1000);
    assert_eq!(game("level=easy&timed=1&seed=1&fog=1").time_limit(), Some(2 * limit));
    assert!(Rc::ptr_eq(&fresh, &fresh.clone().act_at(Action::Tick, 10 * limit)), "the clock waits for the first step");
    let begun = press(fresh.clone(), best_heading(&fresh), 500);
    assert!(Rc::ptr_eq(&begun, &begun.clone().act_at(Action::Tick, limit + 499)));
    for late in
        [begun.clone().act_at(Action::Tick, limit + 500), press(begun.clone(), best_heading(&begun), limit + 9000)]
    {
        assert_eq!(late.ending, Some(Ending::Late));
        assert_eq!(late.score(), Some(Score { level: Some("easy-timed".into()), won: false, time: limit, moves: 1 }));
    }
}

#[test]
fn the_clock_stands_still_while_paused() {
    let paused = press(classic(), Heading::Right, 1000).act_at(Action::Pause, 3000);
    assert_eq!(press(paused, Heading::Down, 60_000).stopwatch.elapsed(60_500), 2500);
}

#[test]
fn a_large_maze_waits_for_its_own_answer() {
    let (waiting, other) = (game("w=200&h=200&seed=1"), game("w=200&h=200&seed=1"));
    let (Build::Running(own), Build::Running(stale)) = (waiting.build.clone(), other.build.clone()) else { panic!() };
    assert!(Rc::ptr_eq(&waiting, &walk(waiting.clone(), "R")));
    assert!(Rc::ptr_eq(&waiting, &waiting.clone().act(Action::Built(stale, Err(BuildError::NoRoute)))));
    let cancelled = waiting.act(Action::Built(own, Err(BuildError::Stopped(None))));
    assert!(matches!(cancelled.build, Build::Failed(BuildError::Stopped(None))));
    assert_eq!(**built(cancelled.act(Action::Rebuild)).ready().unwrap().0, puzzle("w=200&h=200&seed=1"));
}

#[test]
fn undo_brings_back_the_walk_that_a_restart_ended() {
    let undo = |game: Rc<MazeGame>| game.act(Action::Undo { run: false });
    let fresh = game("level=easy&seed=1");
    let walked = (0..5).fold(fresh.clone(), |game, step| press(game.clone(), best_heading(&game), step * 100));
    let restarted = walked.clone().act(Action::Restart).act(Action::Restart);
    assert_eq!(undo(restarted.clone()).record(), walked.record());
    assert!(undo(restarted.act(Action::Hint)).is_assisted);
    assert!(!fresh.can_undo() && !finish(fresh).restarted().can_undo());
}

#[test]
fn an_earlier_try_at_the_same_maze_counts_against_a_new_game() {
    let after = |earlier: &MazeGame, link| {
        let mut game = MazeGame::new(setup(link));
        game.recall(&earlier.record(), earlier.stage());
        (game.is_assisted, game.is_second_try)
    };
    let fresh = game("level=easy&seed=1");
    let hinted = fresh.clone().act(Action::Hint);
    assert_eq!(hinted.stage(), Stage::Underway);
    assert_eq!(after(&hinted, "level=easy&seed=1&timed=1"), (true, false));
    assert_eq!(after(&hinted, "level=easy&seed=2"), (false, false));
    assert_eq!(after(&fresh, "level=easy&seed=1"), (false, false));
    assert_eq!(after(&finish(fresh), "level=easy&seed=1"), (false, true));
}
