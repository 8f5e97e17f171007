use caselle::chess::game::{Action, Event, Input, Jump};
use caselle::chess::rules::{Brush, PieceLetters, Side};

use crate::support::Table;

fn resigned_with_a_variation() -> Table {
    let mut table = Table::start();
    table.play("e4 e5").act(Action::Resign(Side::White)).act(Action::Go(Jump::Previous)).play("c5 Nf3");
    table
}

#[test]
fn after_the_game_a_different_move_starts_a_variation() {
    let mut table = resigned_with_a_variation();
    assert_eq!(table.score(), "1. e4 e5 (1... c5 2. Nf3) 0-1");
    table.reload();
    assert_eq!(table.game.tree().san(table.game.shown), "Nf3");
    assert_eq!(table.act(Input::TakeBack).score(), "1. e4 e5 (1... c5) 0-1");
    assert!(table.act(Action::Go(Jump::Alternative)).game.is_at_end());
    assert!(table.ignores(Input::TakeBack));
    assert_eq!(table.act(Input::Type("d4".into(), PieceLetters::English)).game.event, Event::AlreadyOver);
}

#[test]
fn a_variation_is_promoted_or_deleted() {
    let promoted = resigned_with_a_variation().act(Action::PromoteVariation).reload().score();
    assert_eq!(promoted, "1. e4 c5 (1... e5) 2. Nf3 0-1");
    let mut table = resigned_with_a_variation();
    assert_eq!(table.act(Action::DeleteVariation).score(), "1. e4 e5 0-1");
    assert!(table.ignores(Action::DeleteVariation));
}

#[test]
fn an_imported_game_opens_at_its_last_move_and_can_go_on() {
    let mut table = Table::imported("1. f3 e5 (1... d5) 2. g4 *");
    assert_eq!(table.play("Qh4#").score(), "1. f3 e5 (1... d5) 2. g4 Qh4# 0-1");
    assert!(table.act(Action::Go(Jump::First)).play("e4").score().starts_with("1. f3 (1. e4)"));
}

#[test]
fn an_imported_result_is_kept_against_the_board() {
    let mut table = Table::imported("[FEN \"5b1k/8/8/8/8/8/8/K1B5 w - - 0 1\"] 1. Kb1 1-0");
    assert_eq!((table.reload().score().as_str(), table.game.ending), ("1. Kb1 1-0", None));
}

#[test]
fn notes_belong_to_the_move_on_show() {
    let mut table = Table::start();
    table.play("e4").act(Action::Comment("Open".into())).act(Action::Judge(2)).act(Action::Judge(1));
    table.act(Input::Pen(Some(Brush::Red))).pick("e7").pick("e5").pick("d4").pick("d4").reload();
    let notes = table.game.notes();
    assert_eq!((notes.comment.as_str(), &notes.nags[..], notes.shapes.len()), ("Open", &[1][..], 2));
    assert!(table.play("e5").game.notes().is_empty());
}

#[test]
fn a_move_added_to_an_imported_game_is_taken_back_and_the_result_stays() {
    for score in ["1. e4 e5 2. Nf3 Nc6 1-0", "1. e4 (1. d4) 1... e5 2. Nf3 Nc6 1-0", "1. e4 e5 2. Nf3 Nc6 *"] {
        assert_eq!(Table::imported(score).play("Bb5").reload().act(Input::TakeBack).score(), score);
    }
}

#[test]
fn a_mate_that_leaves_the_main_line_takes_its_result_along() {
    let mut table = Table::start();
    table.play("f3 e5 g4 Qh4#").act(Action::Go(Jump::Previous)).play("Nc6").act(Action::PromoteVariation);
    assert_eq!(table.play("e4").reload().score(), "1. f3 e5 2. g4 Nc6 (2... Qh4#) 3. e4 *");
}

#[test]
fn nothing_is_taken_back_unseen() {
    assert!(Table::start().play("e4 e5").act(Action::Go(Jump::Previous)).ignores(Input::TakeBack));
}
