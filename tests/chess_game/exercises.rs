use caselle::base::game::{Game, Stage};
use caselle::base::link::Params;
use caselle::base::session::Change;
use caselle::chess::exercise;
use caselle::chess::game::exercise::{Remark, State, Verdict};
use caselle::chess::game::{Action, Chess, Event, Input, Jump};
use caselle::chess::learn::course::LESSONS;
use caselle::chess::learn::training::{Step, Training};
use caselle::chess::link::LinkError;
use caselle::chess::rules::{GameTree, NodeId, PieceLetters, Side, pgn};

use crate::player::at;
use crate::support::{Table, linked, restore};

const SMOTHER: &str = "fen=5r1k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1&solve=Qg8+,Rxg8,Nf7#";
const ANNOTATED: &str = "[FEN \"4k3/8/8/3p4/8/2N5/8/3RK3 w - - 0 1\"] { Take it } 1. Rxd5 { Yes [%cal Gd5d8] } \
    (1. Nxd5! Kd7 2. Nf4+) (1. Rd4? { Too slow }) (1. Ne4) 1... Ke7 2. Rd1 Ke6 *";

fn tree(text: &str) -> GameTree {
    pgn::games(text).next().unwrap().read().unwrap()
}

fn open(link: &str) -> Table {
    Table::of(linked(&Params::parse(link)).unwrap())
}

fn annotated() -> Table {
    open(&exercise::params(&tree(ANNOTATED)).encode())
}

fn remark(table: &Table) -> Remark {
    let Event::Exercise(remark) = &table.game.event else { panic!("{:?}", table.game.event) };
    remark.clone()
}

fn answer(table: &mut Table, text: &str) -> Remark {
    remark(table.act(Input::Type(text.into(), PieceLetters::English)))
}

fn state(table: &Table) -> State {
    table.game.exercise().unwrap().state
}

#[test]
fn the_line_is_hidden_and_the_replies_play_themselves() {
    let mut table = open(SMOTHER);
    assert_eq!((table.score().as_str(), table.game.stage()), ("*", Stage::Fresh));
    assert_eq!(answer(&mut table, "Qg8"), Remark::Played { verdict: Verdict::Right, plies: 2 });
    assert!(table.interaction.holds_reply && !table.act(Input::ShowReply).interaction.holds_reply);
    assert_eq!(table.reload().score(), "1. Qg8+ Rxg8 *");
    answer(&mut table, "Nf7");
    assert_eq!((state(table.reload()), table.score().as_str()), (State::Solved, "1. Qg8+ Rxg8 2. Nf7# 1-0"));
    assert!(table.game.exercise().unwrap().is_clean());
}

#[test]
fn a_wrong_move_is_taken_back_with_the_authors_comment() {
    let mut table = annotated();
    let before = *table.game.position();
    for (text, comment) in [("Rd4", "Too slow"), ("Ne4", ""), ("Kf2", "")] {
        let step = before.read_move(text).unwrap();
        assert_eq!(answer(&mut table, text), Remark::Wrong(step, comment.into()));
        assert_eq!((*table.game.position(), table.interaction.retreat), (before, Some(step)));
    }
    answer(table.reload(), "Rxd5");
    assert_eq!(table.score(), "{ Take it } 1. Rxd5 { Yes } 1... Ke7 *");
    answer(&mut table, "Rd1");
    let exercise = table.game.exercise().unwrap();
    assert_eq!((exercise.state, exercise.found, exercise.missed), (State::Solved, 1, 1));
}

#[test]
fn a_marked_move_is_played_on_to_its_own_end() {
    let mut table = annotated();
    answer(&mut table, "Nxd5");
    assert!(matches!(answer(table.reload(), "Rd2"), Remark::Wrong(..)));
    answer(&mut table, "Nf4");
    assert_eq!((state(&table), table.game.tree().san(table.game.shown).as_str()), (State::Solved, "Nf4+"));
}

#[test]
fn any_mate_counts_even_before_the_end_of_the_line() {
    for line in ["Ra8#", "Kf1,Kh8,Ra8#"] {
        let mut table = open(&format!("fen=6k1/5ppp/8/8/8/8/8/RR4K1 w&solve={line}"));
        answer(&mut table, "Rb8");
        assert!(state(&table) == State::Solved && !table.game.position().has_moves());
    }
}

#[test]
fn a_hint_shows_the_piece_and_then_the_move() {
    let mut table = open(SMOTHER);
    let step = table.game.position().read_move("Qg8").unwrap();
    assert_eq!(remark(table.act(Action::Hint)), Remark::HintPiece(step));
    assert!(table.game.notes().shapes[0].is_circle());
    assert_eq!(remark(table.reload().act(Action::Hint)), Remark::HintMove(step));
    assert_eq!(remark(table.act(Action::Hint)), Remark::HintMove(step));
    assert_eq!(table.game.notes().shapes.iter().map(|shape| shape.to).collect::<Vec<_>>(), [step.to]);
    assert_eq!(state(table.act(Action::ShowSolution)), State::Shown);
    assert_eq!(table.game.tree().san(table.game.shown), "Qg8+");
}

#[test]
fn nothing_else_changes_an_exercise() {
    let mut table = open(SMOTHER);
    answer(&mut table, "Qg8");
    for action in [Action::TakeBack, Action::Resign(Side::White), Action::Share, Action::DeleteFromHere, Action::Undo] {
        assert!(table.ignores(action));
    }
    table.act(Action::Go(Jump::First)).act(Input::Type("Qd8".into(), PieceLetters::English));
    assert_eq!(table.game.event, Event::NotLatest);
    assert!(restore(&table.saved().replace("\"place\":2", "\"place\":1")).is_none());
}

#[test]
fn a_dead_position_does_not_end_the_line() {
    let mut table = open("fen=7k/8/8/8/8/8/8/KB6 w&solve=Bc2,Kg7,Bd3");
    answer(&mut table, "Bc2");
    answer(table.reload(), "Bd3");
    assert_eq!(state(&table), State::Solved);
}

#[test]
fn guess_the_move_goes_on_with_the_game_and_keeps_the_score() {
    let game = tree("1. e4 e5 2. Nf3 Nc6 (2... Nf6!) 3. Bb5 a6 0-1");
    let mut table = open(&exercise::guess_params(&game, Side::Black).encode());
    assert_eq!((table.score().as_str(), table.game.bottom), ("1. e4 *", Side::Black));
    assert_eq!(answer(&mut table, "c5"), Remark::Played { verdict: Verdict::Missed, plies: 2 });
    assert_eq!((table.score().as_str(), table.game.stage()), ("1. e4 e5 2. Nf3 *", Stage::Underway));
    assert_eq!(answer(table.reload(), "Nf6"), Remark::Played { verdict: Verdict::AlsoRight, plies: 2 });
    assert_eq!(answer(&mut table, "a6"), Remark::Played { verdict: Verdict::Right, plies: 1 });
    let exercise = table.reload().game.exercise().unwrap();
    assert_eq!((exercise.found, exercise.missed), (2, 1));
    assert_eq!((table.game.tree(), table.game.stage()), (&game, Stage::Finished));
}

#[test]
fn links_carry_the_exercise_or_say_what_is_wrong() {
    let solution = |link: &str| open(link).game.exercise().unwrap().solution.clone();
    assert_eq!(solution(SMOTHER), solution(&SMOTHER.replace("Qg8+,Rxg8,Nf7#", "d5g8,f8g8,h6f7).")));
    assert_eq!(solution(&exercise::params(&solution(SMOTHER)).encode()), solution(SMOTHER));
    assert_eq!(annotated().game.exercise().unwrap().solution, tree(ANNOTATED));
    assert_eq!(solution("exercise=AQAAABUQFRcPAA"), solution("solve=e4,e5,Nf3,Nc6,Bb5"));
    assert_eq!(open("moves=f3,e5,g4&solve=Qh4").game.bottom, Side::Black);
    let error = |link| linked(&Params::parse(link)).unwrap_err();
    assert!(matches!(error("solve=e4,e4"), LinkError::Solution { ordinal: 2, .. }));
    for link in ["solve=", "exercise=AQ", "solve=e4&guess=black"] {
        assert_eq!(error(link), LinkError::Exercise, "{link}");
    }
}

#[test]
fn a_branch_has_the_position_and_all_that_follows() {
    let game = tree("[White \"Ada\"][Orientation \"black\"] 1. e4 $1 { Now } e5 (1... c5 { Sharp }) 2. Nf3 1-0");
    let branch = game.from_node(game.next(NodeId::ROOT).unwrap());
    assert_eq!(Table::of(Chess::imported(branch.clone())).score(), "{ Now } 1... e5 (1... c5 { Sharp }) 2. Nf3 *");
    assert_eq!((branch.tags().get("White"), branch.orientation()), (Some("Ada"), None));
}

fn act(training: &mut Training, action: Action) {
    training.take(Step::Table(Change::Act(action, at(0))));
}

/// Plays the main line.
fn solve(training: &mut Training) {
    while let Some(exercise) = training.table.game.solving() {
        let id = exercise.solution.main_line().nth(training.table.game.tree().move_count()).unwrap();
        let step = exercise.solution.step(id).unwrap();
        act(training, Action::Play(step));
    }
}

#[test]
fn a_missed_exercise_comes_round_again_and_a_reload_keeps_the_score() {
    let games = ["1. e4 *", "[White \"Ada\"] *", "1. d4 *", "1. c4 *"].map(|text| (text.to_owned(), tree(text)));
    let mut training = Training::new(&games, "").unwrap();
    act(&mut training, Action::Hint);
    solve(&mut training);
    training.take(Step::Next);
    training.take(Step::Next);
    let mut names = Vec::new();
    while !training.round.is_over() {
        training = Training::new(&games, &training.round.to_text()).unwrap();
        names.push(training.name().to_owned());
        solve(&mut training);
    }
    assert_eq!(names, ["1. c4 *", "1. e4 *", "1. d4 *"]);
    assert_eq!((training.round.done(), training.round.missed(), training.round.total), (3, 1, 3));
    training.take(Step::Next);
    assert_eq!(training.round, Training::new(&games, "7 /").unwrap().round);
    assert!(Training::new(&games[1..2], "").is_none());
}

#[test]
fn a_whole_game_in_a_round_is_guessed_as_its_winner() {
    let mut training = Training::new(&[(String::new(), tree("1. f3 e5 2. g4 Qh4# 0-1"))], "").unwrap();
    assert!(training.table.game.exercise().unwrap().is_guess && training.table.game.bottom == Side::Black);
    act(&mut training, Action::Hint);
    solve(&mut training);
    assert_eq!((training.round.done(), training.round.missed()), (1, 0));
}

#[test]
fn every_lesson_of_the_course_can_be_played_through() {
    for lesson in &LESSONS {
        let games: Vec<_> = lesson.problems.iter().map(|problem| (String::new(), problem.tree())).collect();
        let mut training = Training::new(&games, "").unwrap();
        for index in 0..games.len() {
            assert_eq!(training.index, index, "{}", lesson.slug);
            solve(&mut training);
            assert_eq!((training.round.done(), training.round.missed()), (index + 1, 0), "{}", lesson.slug);
            training.take(Step::Next);
        }
    }
}
