use caselle::base::game::{Game, Stage};
use caselle::chess::game::clock::Timing;
use caselle::chess::game::{Action, Event, Input};
use caselle::chess::rules::{Ending, Outcome, Side};

use crate::support::{Table, control};

const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8 ";

#[test]
fn a_mated_game_takes_no_more_moves_until_the_mate_is_taken_back() {
    let mut table = Table::start();
    assert_eq!(table.play("f3 e5 g4 Qh4#").game.stage(), Stage::Finished);
    assert_eq!(table.pick("e2").game.event, Event::AlreadyOver);
    assert!(table.ignores(Action::Resign(Side::Black)));
    assert_eq!(table.act(Input::TakeBack).play("d5").score(), "1. f3 e5 2. g4 d5 *");
}

#[test]
fn threefold_needs_a_claim_and_fivefold_does_not() {
    let mut table = Table::start();
    assert!(table.play(SHUFFLE).ignores(Action::Claim));
    assert!(!table.play(SHUFFLE).game.is_over());
    assert_eq!(table.clone().act(Action::Claim).reload().game.ending, Some(Ending::Threefold));
    assert_eq!(table.play(&SHUFFLE.repeat(2)).reload().game.ending, Some(Ending::Fivefold));
}

#[test]
fn fifty_moves_need_a_claim_and_seventy_five_yield_only_to_mate() {
    let after =
        |quiet: u32, step| Table::at(&format!("7k/8/6K1/8/8/8/8/R7 w - - {quiet} 120"), None).play(step).clone();
    assert_eq!(after(99, "Ra2").act(Action::Claim).reload().game.ending, Some(Ending::FiftyMoves));
    assert_eq!(after(149, "Ra2").game.ending, Some(Ending::SeventyFiveMoves));
    assert_eq!(after(149, "Ra8#").game.tree().result, Some(Outcome::WhiteWins));
}

#[test]
fn time_and_resignation_lose_only_if_the_opponent_can_mate() {
    let flagged = |fen| {
        let mut table = Table::at(fen, control(1, 0, Timing::Increment));
        table.act(Action::Resume).wait(1000).act(Action::Tick).reload().game.tree().result
    };
    assert_eq!(flagged("7k/7p/8/8/8/8/8/KN6 b - - 0 1"), Some(Outcome::WhiteWins));
    assert_eq!(flagged("6qk/8/8/8/8/8/8/KN6 b - - 0 1"), Some(Outcome::Draw));
    let mut table = Table::at("6rk/8/8/8/8/8/8/KB6 b - - 0 1", None);
    let ending = table.act(Action::Resign(Side::Black)).reload().game.ending;
    assert_eq!(ending, Some(Ending::Resignation { side: Side::Black, drawn: true }));
}

#[test]
fn a_dead_start_is_over_at_once() {
    let table = Table::at("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1", None);
    assert_eq!(table.game.ending, Some(Ending::DeadPosition));
    assert!(table.ignores(Input::TakeBack));
}

#[test]
fn taking_back_a_declared_result_keeps_the_moves() {
    let mut table = Table::start();
    assert_eq!(table.play("e4 e5").act(Action::AgreeDraw).score(), "1. e4 e5 1/2-1/2");
    assert_eq!(table.act(Input::TakeBack).score(), "1. e4 e5 *");

    let mut table = Table::timed(5, 0, Timing::Increment);
    table.play("e4").wait(6000).act(Action::Tick).act(Input::TakeBack);
    assert_eq!((table.times(), table.game.tree().tags().get("Termination")), ([5000; 2], None));
}

#[test]
fn no_draw_is_agreed_or_offered_before_both_have_moved() {
    assert!(Table::start().ignores(Action::AgreeDraw) && Table::start().play("e4").ignores(Action::AgreeDraw));
    assert!(Table::start().play("e4").act(Action::Share).ignores(Action::OfferDraw));
    assert!(Table::at("r3k3/8/8/8/8/8/8/R3K3 w - - 0 40", None).act(Action::AgreeDraw).game.is_over());
}
