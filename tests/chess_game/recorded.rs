//! A game that came with a result is changed only by an edit that says so, and every edit can be undone.

use caselle::base::game::{Game, Stage};
use caselle::chess::game::{Action, BoardInput, Chess, Event, Input, Jump, Tag};
use caselle::chess::rules::{Brush, Outcome, Shape, Side};

use crate::support::{Table, square};

const RESIGNED: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 1-0";

#[test]
fn moves_after_the_last_are_a_variation() {
    let mut table = Table::imported(RESIGNED);
    assert_eq!(table.play("Qxf7#").reload().score(), "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 (3... Nf6 4. Qxf7#) 1-0");
    assert_eq!(table.act(Input::TakeBack).score(), RESIGNED);
    assert!(table.game.is_at_end());
    table.play("a3 a6").act(Action::Go(Jump::Last)).play("b3");
    assert!(table.score().ends_with("3. Qh5 Nf6 (3... Nf6 4. a3 (4. b3) 4... a6) 1-0"), "{}", table.score());
}

#[test]
fn promoting_a_mate_for_either_side_and_then_the_game_leaves_the_result() {
    for score in ["1. f3 e5 2. g4 d5 1-0", "1. f3 e5 2. g4 d5 0-1", "1. f3 e5 2. g4 d5 1/2-1/2"] {
        let mut table = Table::imported(score);
        let result = table.game.tree().result;
        table.act(Action::Go(Jump::Previous)).play("Qh4#").act(Action::PromoteVariation).reload();
        assert_eq!(table.game.tree().result, result);
        table.act(Action::Go(Jump::Alternative)).act(Action::PromoteVariation).reload();
        assert_eq!(table.score(), score.replace("d5", "d5 (2... Qh4#)"));
    }
}

#[test]
fn take_back_only_steps_back_through_the_record() {
    for score in [RESIGNED, "1. f3 e5 2. g4 Qh4# 0-1", "1. e4 e5 { Best } (1... c5) *"] {
        let mut table = Table::imported(score);
        assert_eq!(table.act(Input::TakeBack).score(), score);
        assert_eq!(table.game.event, Event::Stepped);
    }
}

#[test]
fn a_collections_line_needs_no_result_to_be_protected() {
    let copy = |score| Table::of(Chess::untouched_copy(Table::imported(score).game.tree().clone()));
    let mut table = copy("1. c4 e5 *");
    assert_eq!(table.act(Action::Go(Jump::Last)).act(Input::TakeBack).score(), "1. c4 e5 *");
    assert_eq!(table.play("e5 g3").reload().act(Input::TakeBack).play("b3").score(), "1. c4 e5 (1... e5 2. b3) *");
    table.act(Action::DeleteVariation).act(Action::Go(Jump::Last)).act(Action::DeleteFromHere);
    assert_eq!(table.play("c5 g3").score(), "1. c4 c5 2. g3 *");

    let mut table = copy("[FEN \"4k3/7p/8/8/8/8/8/4K3 b - - 0 1\"] *");
    assert_eq!((table.play("h5 Kf2").score().as_str(), table.game.bottom), ("1... h5 2. Kf2 *", Side::Black));
}

#[test]
fn a_result_that_was_played_out_here_goes_with_its_cause() {
    let mut table = Table::imported("1. f3 e5 2. g4 *");
    assert_eq!(table.play("Qh4#").reload().act(Input::TakeBack).score(), "1. f3 e5 2. g4 *");
    assert_eq!(table.act(Action::Resign(Side::White)).reload().act(Input::TakeBack).score(), "1. f3 e5 2. g4 *");
}

#[test]
fn the_player_can_delete_moves_and_set_the_result() {
    let mut table = Table::imported(RESIGNED);
    table.act(Action::Go(Jump::Previous)).act(Action::DeleteFromHere);
    assert_eq!(table.score(), "1. e4 e5 2. Bc4 Nc6 1-0");
    assert_eq!(table.act(Action::SetResult(Some(Outcome::Draw))).reload().score(), "1. e4 e5 2. Bc4 Nc6 1/2-1/2");
    assert!(table.game.is_recorded());
    assert!(Table::start().play("e4").ignores(Action::DeleteFromHere));
    assert!(Table::start().play("e4").ignores(Action::SetResult(Some(Outcome::Draw))));
}

#[test]
fn every_deletion_is_undone_in_turn() {
    let mut table =
        Table::imported("[White \"Ada\"] 1. e4 $1 { A long note [%cal Ge2e4] } e5 (1... c5 2. Nf3 { Open }) 1-0");
    let (first, mut before) = (Action::Go(Jump::Node(1)), Vec::new());
    let edits = [
        (Action::Go(Jump::Node(4)), Action::TakeBack),
        (Action::Go(Jump::Node(3)), Action::DeleteVariation),
        (first.clone(), Action::Comment(String::new())),
        (first.clone(), Action::ClearShapes),
        (first.clone(), Action::Judge(0)),
        (first.clone(), Action::Tags(vec![(Tag::White, String::new())])),
        (first.clone(), Action::SetResult(None)),
        (first, Action::DeleteFromHere),
    ];
    for (jump, edit) in edits {
        before.push(table.act(jump).game.tree().clone());
        assert_ne!(Some(table.act(edit.clone()).game.tree()), before.last(), "{edit:?}");
    }
    while let Some(tree) = before.pop() {
        assert_eq!(*table.act(Action::Undo).game.tree(), tree);
    }
    assert!(table.ignores(Action::Undo));
}

#[test]
fn typing_is_one_edit_and_wiping_it_is_another() {
    let mut table = Table::imported(RESIGNED);
    for text in ["L", "Lo", "Los", "Lose", "Loses", "Loses!", ""] {
        table.act(Action::Comment(text.into()));
    }
    assert_eq!(table.act(Action::Undo).game.notes().comment, "Loses!");
    assert_eq!(table.act(Action::Undo).score(), RESIGNED);
}

#[test]
fn in_play_a_move_with_notes_comes_back_but_undo_never_goes_past_a_move() {
    let mut table = Table::start();
    let circle = Shape { from: square("e4"), to: square("e4"), brush: Brush::Red };
    let annotated = table.play("e4").act(BoardInput::Draw(circle)).score();
    assert_eq!(table.act(Input::TakeBack).act(Action::Undo).score(), annotated);
    assert!(table.play("e5").ignores(Action::Undo));
}

#[test]
fn a_copy_is_kept_only_once_it_is_edited() {
    let mut table = Table::of(Chess::untouched_copy(Table::imported(RESIGNED).game.tree().clone()));
    assert_eq!(table.play("e4 e5").act(Action::Flip).reload().game.stage(), Stage::Fresh);
    assert_eq!(table.play("d4").reload().game.stage(), Stage::Finished);
}

#[test]
fn a_file_can_put_black_at_the_bottom() {
    let mut table = Table::imported("[Orientation \"black\"] 1. e4 c5 *");
    assert_eq!(table.reload().game.bottom, Side::Black);
    assert_eq!(Chess::untouched_copy(table.game.tree().clone()).bottom, Side::Black);
}
