use caselle::base::random::Random;
use caselle::base::session::Change;
use caselle::maze::game::Action;
use caselle::maze::learn::attempt::Attempt;
use caselle::maze::learn::film::{Film, Frame};
use caselle::maze::learn::path::Level;
use caselle::maze::rules::carve::{Algorithm, Stroke};
use caselle::maze::rules::difficulty::Difficulty;
use caselle::maze::rules::graph::Graph;
use caselle::maze::rules::grid::{Side, each};
use caselle::maze::rules::puzzle::Puzzle;
use caselle::maze::rules::text;

use crate::player::at;

fn maze(level: Level) -> Puzzle {
    level.spec().generate(&mut |_| {}).unwrap()
}

fn step(attempt: &Attempt, side: Side, time: u64) -> Attempt {
    attempt.changed(Change::Act(Action::Walk { sides: vec![side], run: false }, at(time)))
}

/// Follows the route at an hour a step, and steps into the first so many wrong turns and back.
fn solve(mut attempt: Attempt, mut strays: u32) -> Attempt {
    let maze = maze(attempt.level);
    let mut back = None;
    for (hour, (cell, onward)) in (0..).zip(maze.route(maze.beginning())) {
        for wrong in each(maze.open_sides(cell)).filter(|&side| side != onward && Some(side) != back) {
            if let Some(left) = strays.checked_sub(1) {
                strays = left;
                attempt = step(&attempt, wrong, 0).changed(Change::Act(Action::Undo { run: false }, at(0)));
            }
        }
        assert_eq!(attempt.stars(), 0);
        attempt = step(&attempt, onward, hour * 3_600_000);
        back = maze.grid.across(cell, onward).map(|across| across.1);
    }
    attempt
}

#[test]
fn difficulty_counts_the_wrong_turns_and_how_deep_each_goes() {
    let drawing = "+-+-+-+\n|S   G|\n+ + +-+\n| |   |\n+-+-+-+";
    let difficulty = Difficulty::of(&text::read(drawing.as_bytes()).unwrap().solve().unwrap());
    assert_eq!((difficulty, difficulty.score()), (Difficulty { wrong_turns: 2, depth: 3 }, 5));
}

#[test]
fn the_path_starts_at_three_by_three_and_each_level_is_harder_than_the_last() {
    let mazes: Vec<_> = Level::all().map(maze).collect();
    assert_eq!((mazes.len(), mazes[0].grid.cells()), (40, 9));
    let scores: Vec<_> = mazes.iter().map(|maze| Difficulty::of(maze).score()).collect();
    assert!(scores.is_sorted_by(|easier, harder| easier < harder), "{scores:?}");
    assert_eq!((scores[0], scores[39]), (2, 195));
    for (level, maze) in Level::all().zip(&mazes) {
        let spec = level.spec();
        assert_eq!((maze.keys.len(), spec.timed, spec.grid.finer_for_figure()), (spec.keys.into(), false, None));
        let passes =
            |under| maze.route(maze.beginning()).any(|(cell, side)| maze.grid.goes_under(cell, side) == Some(under));
        assert_eq!(passes(true) && passes(false), spec.grid.design().weave > 0, "{level:?}");
    }
}

#[test]
fn new_things_come_one_at_a_time_and_point_their_first_step() {
    let novelties: Vec<_> = Level::all().filter_map(Level::novelty).collect();
    assert_eq!(novelties, ["seed", "outline", "hex", "keys", "circle", "word", "triangle", "weave", "fog"]);
    for level in Level::all() {
        assert_eq!(Attempt::new(level, "").table.game.hint().is_some(), level.novelty().is_some());
    }
}

#[test]
fn stars_go_by_wrong_turns_and_hints_and_never_by_time() {
    for level in Level::all() {
        assert_eq!(solve(Attempt::new(level, ""), 0).stars(), 3, "{level:?}");
    }
    let fresh = Attempt::new(Level::numbered(11).unwrap(), "");
    let strayed = [1, 2, 3].map(|strays| solve(fresh.clone(), strays)).map(|won| (won.wrong_turns(), won.stars()));
    assert_eq!(strayed, [(1, 2), (2, 2), (3, 1)]);
    assert_eq!(solve(fresh.changed(Change::Act(Action::Hint, at(0))), 0).stars(), 2);
}

#[test]
fn a_reload_keeps_the_walk_and_its_wrong_turns_and_a_restart_does_not() {
    let level = Level::numbered(40).unwrap();
    let (mut attempt, random) = (Attempt::new(level, ""), &mut Random::new(1));
    for _ in 0..300 {
        attempt = step(&attempt, random.below(4) as Side, 0);
    }
    let reloaded = Attempt::new(level, &attempt.to_text());
    assert!(attempt.wrong_turns() > 0 && reloaded.table.game.ready() == attempt.table.game.ready());
    assert_eq!((reloaded.wrong_turns(), attempt.opened(level).wrong_turns()), (attempt.wrong_turns(), 0));
    assert_eq!(Attempt::new(level, "0 9 !").table.game.steps(), 0);
}

#[test]
fn a_film_ends_with_the_generators_own_maze_and_its_route() {
    for (name, algorithm) in Algorithm::NAMED {
        let film = Film::new(algorithm, 5);
        let (last, grid) = (film.still(film.frames.len()), &film.grid);
        assert_eq!(last.passages, algorithm.carve(grid, &Graph::new(grid), &mut Random::new(5)), "{name}");
        let opened = film.frames.iter().filter(|frame| matches!(frame, Frame::Carve(Stroke::Open(..)))).count();
        assert_eq!((opened, last.route[0], last.route.last()), (79, 0, Some(&79)), "{name}");
        assert!(last.route.iter().all(|cell| last.reached.contains(cell)), "{name}");
        assert!(film.still(0).passages.iter().all(|&open| open == 0));
    }
}
