//! Sets the work for `rules.js`, and checks answers. Each command prints JSON.

#[path = "../../tests/mines_rules/support/play.rs"]
mod play;

use std::rc::Rc;
use std::{env, fs, io};

use caselle::base::job::{Job, run_encoded};
use caselle::base::random::Random;
use caselle::mines::game::field::Field;
use caselle::mines::game::history::{Click, History, Move};
use caselle::mines::jobs::MinesJob;
use caselle::mines::review::ReviewJob;
use caselle::mines::rules::{
    Cell, First, Grade, Hint, Imported, Layout, Mode, Position, Spec, generate, generate_graded, hint, import, odds,
    random_layout,
};
use play::Play;
use serde::Deserialize;
use serde_json::{Value, json};

/// A width, a height and a number of mines.
type Board = [usize; 3];

pub fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let number = |text: &str| text.parse().unwrap();
    let answer = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["boards", width, height, mines, count] => our_boards([width, height, mines].map(number), number(count)),
        ["graded", width, height, mines, count] => graded_boards([width, height, mines].map(number), number(count)),
        ["tatham", width, height, mines] => tatham_boards([width, height, mines].map(number)),
        ["odds", path] => reference_odds(path),
        ["reviews", count] => reviews(number(count)),
        ["games", count] => follow_hints(number(count)),
        _ => panic!("this is run by benches/mines/run"),
    };
    println!("{answer}");
}

/// A job's bytes and those of its native answer, which the wasm must give too.
fn with_answer<J: Job>(job: J) -> Value {
    let job = postcard::to_allocvec(&job).unwrap();
    json!([job, run_encoded::<J>(&job, None, &mut |_| {}).unwrap()])
}

/// The starts are all over the board, as Tatham's are.
fn specs_and_starts([width, height, mines]: Board, count: usize) -> impl Iterator<Item = (Spec, Cell)> {
    let spec = move |seed| Spec::new(width, height, mines, Mode::NoGuess, None, seed as u64).unwrap();
    (0..count).map(move |seed| (spec(seed), seed * 7919 % (width * height)))
}

fn our_boards(board: Board, count: usize) -> Value {
    let (mut jobs, mut made) = (Vec::new(), Vec::new());
    for (spec, start) in specs_and_starts(board, count) {
        jobs.push(with_answer(MinesJob::Generate { spec, start }));
        made.push((generate(&spec, start, &mut |_| {}).unwrap(), start));
    }
    json!({ "jobs": jobs, "touching": check_boards(board, &made) })
}

/// Each grade, with its jobs.
fn graded_boards(board: Board, count: usize) -> Value {
    json!(Grade::ALL.map(|grade| {
        let checked_job = |(spec, start)| {
            check_boards(board, &[(generate_graded(&spec, grade, start, &mut |_| {}).unwrap(), start)]);
            with_answer(MinesJob::GenerateGraded { spec, grade, start })
        };
        json!({ "grade": grade, "jobs": specs_and_starts(board, count).map(checked_job).collect::<Vec<_>>() })
    }))
}

/// Checks the game IDs on the standard input.
fn tatham_boards(board: Board) -> Value {
    let read = |id: io::Result<String>| match import(id.unwrap().as_bytes()) {
        Ok(Imported::Board { layout, start: Some(start) }) => (layout, start),
        other => panic!("not a board with a start: {other:?}"),
    };
    let made: Vec<_> = io::stdin().lines().map(read).collect();
    json!({ "count": made.len(), "touching": check_boards(board, &made) })
}

/// Panics unless every layout is as asked and is won without a guess. Gives the mean number of mines next to a mine.
fn check_boards(board: Board, made: &[(Layout, Cell)]) -> f64 {
    let mut touching = 0;
    for (layout, start) in made {
        assert_eq!([layout.size().width(), layout.size().height(), layout.mine_count()], board);
        assert!(wins(layout, *start, |_| panic!("a board needs a guess")));
        let beside = layout.mines().flat_map(|mine| layout.size().neighbours(mine));
        touching += beside.filter(|&cell| layout.is_mine(cell)).count();
    }
    touching as f64 / (board[2] * made.len()) as f64
}

/// Plays as the hints say, and shows `on_guess` each position in which they have to guess.
fn wins(layout: &Layout, start: Cell, mut on_guess: impl FnMut(Position)) -> bool {
    let mut play = Play::new(layout, start);
    loop {
        let position = play.position();
        match hint(&position).unwrap() {
            Hint::Safe { proof, .. } => proof.conclusion.safe.into_iter().for_each(|cell| play.open(cell)),
            Hint::Guess { cell, .. } => {
                on_guess(position);
                if layout.is_mine(cell) {
                    return false;
                }
                play.open(cell);
            }
            Hint::Finished => return true,
        }
    }
}

/// The games won, and the guesses of the first hundred as jobs.
fn follow_hints(count: usize) -> Value {
    let mut jobs = Vec::new();
    let is_won = |&seed: &u64| {
        let layout = random_layout(&Spec::new(30, 16, 99, Mode::Classic, Some(First::Safe), seed).unwrap(), 0);
        wins(&layout, 0, |position| jobs.extend((seed < 100).then(|| with_answer(MinesJob::Hint(position)))))
    };
    let won = (0..count as u64).filter(is_won).count();
    json!({ "won": won, "jobs": jobs })
}

/// Whole Expert games, each played to its win by a player who is always lucky. One click in twenty is at random.
fn reviews(count: usize) -> Value {
    let game = |seed| {
        let layout = Rc::new(random_layout(&Spec::new(30, 16, 99, Mode::Classic, None, seed).unwrap(), 0));
        let (mut field, mut history, mut random) = (Field::of(&layout), History::default(), Random::new(seed));
        while field.outcome().is_none() {
            let position = field.position().unwrap();
            let lucky: Vec<Cell> = position.hidden().filter(|&cell| !layout.is_mine(cell)).collect();
            let odds = odds(&position).unwrap();
            let safest = lucky.iter().min_by_key(|&&cell| odds.get(cell).unwrap().per_mille()).unwrap();
            let cell = if random.index(20) == 0 { lucky[random.index(lucky.len())] } else { *safest };
            field.play(Click::Open, cell);
            let time = history.last().map_or(0, |last| last.time + if random.index(20) == 0 { 5000 } else { 400 });
            history.push(Move { click: Click::Open, cell, time });
        }
        let job = ReviewJob { layout, history };
        assert!(!job.clone().run(&mut |_| {}).is_partial);
        with_answer(job)
    };
    (0..count as u64).map(game).collect()
}

#[derive(Deserialize)]
struct Case {
    mines: usize,
    rows: Vec<String>,
}

/// A job for each position in the file, and our odds for its hidden cells.
fn reference_odds(path: &str) -> Value {
    let (mut jobs, mut found) = (Vec::new(), Vec::new());
    for line in fs::read_to_string(path).unwrap().lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let position = play::position(&case.rows.join(" "), case.mines);
        let odds = odds(&position).unwrap();
        found.push(position.hidden().map(|cell| odds.get(cell).unwrap().value()).collect::<Vec<_>>());
        jobs.push(with_answer(MinesJob::Odds(position)));
    }
    json!({ "jobs": jobs, "odds": found })
}
