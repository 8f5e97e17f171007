//! The maze's rules and reducer.

mod books;
mod fairness;
mod figures;
mod files;
mod form;
mod generation;
mod grids;
mod importing;
mod inclusion;
mod interaction;
mod learning;
mod pictures;
#[path = "../support/player.rs"]
mod player;
mod playing;
#[path = "../support/reference.rs"]
mod reference;
mod restarting;
mod saving;
mod text_styles;
mod thumbnails;
mod weaving;

use std::collections::BTreeSet;
use std::rc::Rc;

use caselle::base::game::Game;
use caselle::base::job::run_encoded;
use caselle::base::link::Params;
use caselle::base::stopwatch::Millis;
use caselle::maze::game::{Action, Build, Input, MazeGame, Push};
use caselle::maze::jobs::{Answer, MazeJob};
use caselle::maze::rules::grid::{each, has};
use caselle::maze::rules::heading::Heading;
use caselle::maze::rules::puzzle::Puzzle;
use caselle::maze::rules::setup::Setup;
use caselle::maze::rules::tile::Tile;

use crate::player::{Act, after_input};

const CLASSIC_ROUTE: &str = "RDDRRURRURRRRDDLLDLLDDDDDRRRURDDLLLLLUULUUUULLDDDDDDDDRDRURRRRRRRURDD";
const SHAPES: [&str; 4] = ["square", "hex", "triangle", "circle"];

fn setup(link: &str) -> Setup {
    Setup::from_link(&Params::parse(link), 0).unwrap().unwrap()
}

fn puzzle(link: &str) -> Puzzle {
    setup(link).build(&mut |_| {}).unwrap()
}

fn game(link: &str) -> Rc<MazeGame> {
    Rc::new(MazeGame::new(setup(link)))
}

fn classic() -> Rc<MazeGame> {
    Rc::new(MazeGame::new(Setup::Classic))
}

fn restore(json: &str) -> Option<Rc<MazeGame>> {
    MazeGame::restore(serde_json::from_str(json).ok()?).map(Rc::new)
}

fn save(game: &MazeGame) -> String {
    serde_json::to_string(&game.record()).unwrap()
}

/// A large maze comes back waiting for the worker.
fn reload(game: &MazeGame) -> Rc<MazeGame> {
    restore(&save(game)).expect("a game's own record opens")
}

/// Runs a job as the worker does, through its bytes.
fn work(job: &MazeJob) -> Answer {
    let answer = run_encoded::<MazeJob>(&postcard::to_allocvec(job).unwrap(), None, &mut |_| {}).unwrap();
    postcard::from_bytes(&answer).unwrap()
}

/// Gives a game the answer that it is waiting for, if any.
fn built(game: Rc<MazeGame>) -> Rc<MazeGame> {
    let Build::Running(pending) = game.build.clone() else { return game };
    let Answer::Built(result) = work(pending.job()) else { panic!("another kind of answer") };
    game.act(Action::Built(pending, result))
}

fn press(game: Rc<MazeGame>, heading: Heading, now: Millis) -> Rc<MazeGame> {
    after_input(game, Input::Push { push: Push::Key(heading), run: false }, now)
}

/// Presses `U`, `R`, `D` and `L`, a tenth of a second apart.
fn walk(game: Rc<MazeGame>, letters: &str) -> Rc<MazeGame> {
    letters
        .chars()
        .zip(0..)
        .fold(game, |game, (letter, index)| press(game, Heading::ALL[2 * "URDL".find(letter).unwrap()], index * 100))
}

/// The key for the next step of a shortest route.
fn best_heading(game: &MazeGame) -> Heading {
    let (puzzle, walk) = game.ready().unwrap();
    puzzle.grid.heading(walk.place().cell, puzzle.hint(walk.place()).unwrap())
}

/// Steps along a shortest route, a hundredth of a second apart.
fn advance(game: Rc<MazeGame>, steps: u64) -> Rc<MazeGame> {
    (0..steps).fold(game, |game, step| press(game.clone(), best_heading(&game), step * 10))
}

fn finish(mut game: Rc<MazeGame>) -> Rc<MazeGame> {
    while game.ending.is_none() {
        game = advance(game, 1);
    }
    game
}

fn undo(game: Rc<MazeGame>, times: usize) -> Rc<MazeGame> {
    (0..times).fold(game, |game, _| game.act(Action::Undo { run: false }))
}

/// Panics unless exactly one way joins any two cells on which a player can stand.
fn assert_perfect(maze: &Puzzle, what: &str) {
    let grid = &maze.grid;
    let cells: Vec<_> =
        (0..grid.cells()).filter(|&cell| matches!(grid.tile(cell), Tile::Floor | Tile::Bridge)).collect();
    let (mut reached, mut waiting, mut exits) = (BTreeSet::from([maze.start]), vec![maze.start], 0);
    while let Some(cell) = waiting.pop() {
        for side in each(maze.open_sides(cell)) {
            let (next, back) = grid.across(cell, side).expect(what);
            assert!(has(maze.open_sides(next), back), "{what}");
            exits += 1;
            waiting.extend(reached.insert(next).then_some(next));
        }
    }
    assert!(reached.iter().eq(&cells), "{what}: some cells cannot be reached");
    assert_eq!(exits / 2, cells.len() - 1, "{what}: there is a loop");
}

/// FNV-1a.
fn digest(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811C_9DC5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
