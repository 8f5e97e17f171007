//! Minesweeper's generator and solver beside their peers. `benches/mines/run` sets up the peers and runs this.

#[path = "../../tests/mines_rules/support/play.rs"]
mod play;
#[path = "../../tests/support/reference.rs"]
mod reference;

use std::hint::black_box;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use caselle::base::job::run_encoded;
use caselle::mines::jobs::MinesJob;
use caselle::mines::rules::{
    First, Hint, Imported, Layout, Mode, Position, Spec, generate, hint, import, odds, random_layout,
};
use play::Play;
use serde::{Deserialize, Serialize};

/// Times are the best of this many rounds, for us and for the peers.
const ROUNDS: usize = 3;
const GAMES: u64 = 20_000;

/// Jobs for `worker.js` to time in the browser, each with the answer that it has natively.
#[derive(Serialize)]
struct Batch {
    work: String,
    jobs: Vec<(Vec<u8>, Vec<u8>)>,
}

impl Batch {
    fn new(work: &str, jobs: impl Iterator<Item = MinesJob>) -> Self {
        let with_answer = |job| {
            let job = postcard::to_allocvec(&job).unwrap();
            let answer = run_encoded::<MinesJob>(&job, None, &mut |_| {}).unwrap();
            (job, answer)
        };
        Self { work: work.to_owned(), jobs: jobs.map(with_answer).collect() }
    }
}

fn main() {
    let jobs_path = env::var("WORKER_JOBS").expect("this is run by benches/mines/run");
    let mut batches = vec![
        no_guess([30, 16, 99], 500, "5× as fast", 5.0, None),
        no_guess([100, 100, 2000], 10, "faster", 1.0, None),
        no_guess([30, 16, 170], 60, "at most 2× the time", 0.5, Some(2.72)),
    ];
    batches.extend(reference_odds());
    batches.push(win_rate());
    fs::write(jobs_path, serde_json::to_vec(&batches).unwrap()).unwrap();
}

fn row(work: &str, ours: &str, peer: &str, target: &str, met: bool) {
    println!("| {work} | {ours} | {peer} | {target} | {} |", if met { "met" } else { "MISSED" });
}

/// The best time in milliseconds, and the result.
fn best_time<T>(mut work: impl FnMut() -> T) -> (f64, T) {
    let round = |_| {
        let start = Instant::now();
        let result = black_box(work());
        (start.elapsed().as_secs_f64() * 1000.0, result)
    };
    (0..ROUNDS).map(round).min_by(|one, other| one.0.total_cmp(&other.0)).unwrap()
}

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Both sides start from cells all over the board.
fn no_guess(board: [usize; 3], count: usize, target: &str, speed_up: f64, most_touching: Option<f64>) -> Batch {
    let [width, height, mines] = board;
    let spec = |seed| Spec::new(width, height, mines, Mode::NoGuess, None, seed as u64).unwrap();
    let orders = || (0..count).map(|seed| (spec(seed), seed * 7919 % (width * height)));
    let (ours, layouts) =
        best_time(|| orders().map(|(spec, start)| generate(&spec, start, &mut |_| {}).unwrap()).collect::<Vec<_>>());
    let arguments = ["--generate".to_owned(), count.to_string(), format!("{width}x{height}n{mines}#1")];
    let (peer, ids) = best_time(|| output_of(Command::new("sgt-mines").args(&arguments)));

    let work = format!("No-guess {width}×{height}/{mines}");
    let each = |time: f64| format!("{:.2} ms", time / count as f64);
    row(&work, &each(ours), &format!("Tatham {}", each(peer)), target, peer > ours * speed_up);
    if let Some(most) = most_touching {
        let read = |id: &str| match import(id.as_bytes()) {
            Ok(Imported::Board { layout, .. }) => layout,
            other => panic!("{id}: {other:?}"),
        };
        let (ours, peer) = (touching(&layouts), touching(&ids.lines().map(read).collect::<Vec<_>>()));
        let work = format!("{work}: mines next to a mine");
        row(&work, &format!("{ours:.3}"), &format!("Tatham {peer:.3}"), &format!("under {most}"), ours < most);
    }
    Batch::new(&work, orders().map(|(spec, start)| MinesJob::Generate { spec, start }))
}

fn touching(layouts: &[Layout]) -> f64 {
    let mean = |layout: &Layout| {
        let beside = layout.mines().flat_map(|mine| layout.size().neighbours(mine));
        beside.filter(|&cell| layout.is_mine(cell)).count() as f64 / layout.mine_count() as f64
    };
    layouts.iter().map(mean).sum::<f64>() / layouts.len() as f64
}

#[derive(Deserialize)]
struct Case {
    mines: usize,
    rows: Vec<String>,
    odds: Vec<f64>,
}

fn reference_odds() -> Option<Batch> {
    let path = reference::folder().join("mines/odds.jsonl");
    let Ok(text) = fs::read_to_string(&path) else {
        println!("| Odds | skipped: there is no ../shared/data | | | |");
        return None;
    };
    let cases: Vec<Case> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let positions: Vec<Position> = cases.iter().map(|case| play::position(&case.rows.join(" "), case.mines)).collect();
    let (ours, found) = best_time(|| positions.iter().map(|position| odds(position).unwrap()).collect::<Vec<_>>());
    let mut error = 0.0f64;
    for ((case, position), odds) in cases.iter().zip(&positions).zip(found) {
        for (cell, expected) in position.hidden().zip(&case.odds) {
            error = error.max((odds.get(cell).unwrap().value() - expected).abs());
        }
    }
    let mut python = Command::new(env::var("PEER_PYTHON").unwrap());
    let seconds = output_of(python.arg("benches/mines/toollib.py").arg(&path).arg(ROUNDS.to_string()));
    let peer = seconds.trim().parse::<f64>().unwrap() * 1000.0;

    let work = format!("Odds, mean of {} positions", cases.len());
    let each = |time: f64| format!("{:.3} ms", time / cases.len() as f64);
    let (result, peer_result) = (format!("{}, within {error:.0e}", each(ours)), format!("ms_toollib {}", each(peer)));
    row(&work, &result, &peer_result, "2× as fast, within 1e-9", peer >= 2.0 * ours && error < 1e-9);
    Some(Batch::new(&work, positions.into_iter().map(MinesJob::Odds)))
}

fn win_rate() -> Batch {
    let mut guesses = Vec::new();
    let mut wins = |seed| {
        let layout = random_layout(&Spec::new(30, 16, 99, Mode::Classic, Some(First::Safe), seed).unwrap(), 0);
        let mut play = Play::new(&layout, 0);
        loop {
            let position = play.position();
            match hint(&position).unwrap() {
                Hint::Safe { proof, .. } => proof.conclusion.safe.into_iter().for_each(|cell| play.open(cell)),
                Hint::Guess { cell, .. } if layout.is_mine(cell) => return false,
                Hint::Guess { cell, .. } => {
                    guesses.extend((seed < 100).then_some(MinesJob::Hint(position)));
                    play.open(cell);
                }
                Hint::Finished => return true,
            }
        }
    };
    let rate = (0..GAMES).filter(|&seed| wins(seed)).count() as f64 / GAMES as f64;
    let error = (rate * (1.0 - rate) / GAMES as f64).sqrt();
    let work = format!("Following the hints in {GAMES} Expert games, from a merely safe corner");
    let ours = format!("{:.2}% won (standard error {:.2})", 100.0 * rate, 100.0 * error);
    row(&work, &ours, "41%, as David Hill publishes", "39%", rate >= 0.39);
    Batch::new("Best guess on Expert", guesses.into_iter())
}
