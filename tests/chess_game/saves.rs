use caselle::base::random::Random;
use caselle::chess::game::clock::Timing;
use caselle::chess::game::{Action, BoardInput, Input, Jump};
use caselle::chess::rules::{Brush, PieceLetters, Role, Side, Square};

use crate::support::{Command, Table, restore};

/// A record of the first release, which every later one must open.
const RECORD: &str = r#"{"game":"AQAAAgREYXRlCjIwMjYuMDMuMDkLVGltZUNvbnRyb2wFMzAwKzMVApi_EhACwIgSAA","end":"","clock":{"control":{"seconds":[300,300],"bonus":3,"timing":"increment"},"left":[303000,296000],"spent":2000,"earlier":[300000,300000]},"study":false,"link":false,"flipped":true,"shown":null}"#;

#[test]
fn a_released_record_opens() {
    let table = Table::of(restore(RECORD).unwrap());
    assert_eq!(table.score(), "1. e4 { [%clk 0:05:03] } 1... e5 { [%clk 0:04:56] } *");
    assert_eq!((table.times(), table.game.bottom), ([301_000, 296_000], Side::Black));
}

#[test]
fn a_damaged_record_is_refused() {
    let changes = [
        (r#""game":"A"#, r#""game":"B"#),
        (r#""end":"""#, r#""end":"agreed""#),
        ("[300,300]", "[86401,300]"),
        ("null", "9"),
    ];
    for (good, bad) in changes {
        assert!(restore(&RECORD.replace(good, bad)).is_none(), "{bad}");
    }
    assert!(restore("{}").is_none());
}

fn any_command(table: &Table, random: &mut Random) -> Command {
    let (side, square) = (Side::BOTH[random.index(2)], Square::from(random.below(64) as u8));
    let (position, moves) = (table.game.position(), table.game.position().legal_moves());
    let jumps = [Jump::First, Jump::Previous, Jump::Next, Jump::Last, Jump::Alternative, Jump::Node(random.index(40))];
    match random.below(60) {
        0 => [Action::Resign(side), Action::AgreeDraw, Action::Claim][random.index(3)].clone().into(),
        1..=3 => Input::TakeBack.into(),
        4 => Action::PromoteVariation.into(),
        5 => Action::DeleteVariation.into(),
        6 => Action::Pause.into(),
        7 => Action::GiveTime(side).into(),
        8 => Input::Promote(Role::ALL[random.index(6)]).into(),
        9 => Input::Pen(random.coin().then_some(Brush::Blue)).into(),
        10 => Input::Cancel.into(),
        11 => Action::Judge(random.below(9) as u8).into(),
        12 => [Action::Undo, Action::Undo, Action::DeleteFromHere, Action::Study][random.index(4)].clone().into(),
        13..=20 => Action::Go(jumps[random.index(6)]).into(),
        21..=25 => BoardInput::Pick(square).into(),
        _ if moves.is_empty() => Action::Tick.into(),
        _ => Input::Type(position.uci(moves[random.index(moves.len())]), PieceLetters::English).into(),
    }
}

#[test]
fn whatever_is_done_the_game_reads_back_the_same() {
    for seed in 0..150 {
        let mut random = Random::new(seed);
        let mut table = match seed % 3 {
            0 => Table::at("7k/P7/6K1/8/8/8/8/8 w - - 96 90", None),
            1 => Table::imported("1. f3 e5 (1... d5) 2. g4 Qh4# 0-1"),
            _ => Table::timed(60, 1, Timing::NAMED[random.index(3)].1),
        };
        for _ in 0..200 {
            let command = any_command(&table, &mut random);
            table.wait(random.below(3000).into()).act(command);
            let back = table.clone().reload().clone();
            assert_eq!((back.game.tree(), back.game.ending), (table.game.tree(), table.game.ending), "seed {seed}");
        }
    }
}

#[test]
fn looking_into_a_recorded_game_never_changes_it() {
    let record = |table: &Table| {
        let tree = table.game.tree();
        (tree.main_line().map(|id| tree.san(id)).collect::<Vec<_>>(), tree.result)
    };
    for seed in 0..60 {
        let (mut random, mut table) = (Random::new(seed), Table::imported("1. f3 e5 (1... d5) 2. g4 1/2-1/2"));
        let before = record(&table);
        for _ in 0..200 {
            let command = any_command(&table, &mut random);
            if !matches!(command, Command::Act(Action::PromoteVariation | Action::DeleteFromHere)) {
                assert_eq!(record(table.act(command)), before, "seed {seed}");
            }
        }
    }
}

#[test]
fn no_altered_record_panics() {
    let (mut random, mut opened) = (Random::new(9), 0);
    let huge = RECORD.replace("303000", &u64::MAX.to_string());
    for round in 0..20_000 {
        let mut text = [RECORD, &huge][round % 2].as_bytes().to_vec();
        let place = random.index(text.len());
        text[place] = 32 + random.below(95) as u8;
        if let Some(game) = restore(&String::from_utf8(text).unwrap()) {
            let mut table = Table::of(game);
            for _ in 0..5 {
                let command = any_command(&table, &mut random);
                table.wait(700).act(command);
            }
            opened += 1;
        }
    }
    assert!(opened > 1000);
}
