use caselle::base::game::{Game, Stage};
use caselle::chess::game::clock::{TimeControl, Timing};
use caselle::chess::game::{Action, BoardInput, Chess, Event, Input, Jump, Selection};
use caselle::chess::rules::{MoveError, PieceLetters, Position, Role, Side};

use crate::support::{Command, Table, square};

#[test]
fn two_picks_make_a_move_and_the_game_is_underway() {
    let mut table = Table::start();
    assert_eq!(table.pick("g1").targets(), square("f3").alone() | square("h3").alone());
    assert_eq!(table.game.stage(), Stage::Fresh);
    assert_eq!(table.pick("e2").pick("e4").score(), "1. e4 *");
    assert_eq!(table.game.stage(), Stage::Underway);
    assert_eq!(table.game.tree().tags().get("Date"), Some("2026.03.09"));
}

#[test]
fn a_wrong_pick_says_why() {
    let mut table = Table::start();
    assert_eq!(table.pick("e7").game.event, Event::Refused(MoveError::OpponentsPiece(square("e7"))));
    let blocked = MoveError::Blocked { role: Role::Rook, by: square("a2") };
    assert_eq!(table.pick("a1").pick("a4").game.event, Event::Refused(blocked));
    assert_eq!(table.pick("e2").pick("e2").interaction.selection, Selection::None);
}

#[test]
fn the_king_castles_by_his_landing_square_or_his_rook() {
    for target in ["g1", "h1"] {
        let mut table = Table::at("4k3/8/8/8/8/8/8/4K2R w K - 0 1", None);
        assert!(table.pick("e1").targets().contains(square(target)));
        assert_eq!(table.pick(target).score(), "1. O-O *");
    }
    assert_eq!(Table::at("4k3/8/8/8/8/8/8/6KR w H - 0 1", None).pick("g1").pick("h1").score(), "1. O-O *");
}

#[test]
fn a_drag_that_stays_on_its_square_is_a_click() {
    let [e2, e4] = ["e2", "e4"].map(square);
    let mut table = Table::start();
    table.act(BoardInput::Lift(e2)).act(BoardInput::Drop { from: e2, to: Some(e2) });
    assert_eq!(table.act(BoardInput::Drop { from: e4, to: Some(e4) }).score(), "1. e4 *");
}

#[test]
fn a_game_in_progress_takes_no_move_at_an_earlier_position() {
    let mut table = Table::start();
    table.play("e4 e5").act(Action::Go(Jump::Previous)).act(Input::Type("c5".into(), PieceLetters::English));
    assert_eq!((&table.game.event, table.score().as_str()), (&Event::NotLatest, "1. e4 e5 *"));
}

#[test]
fn what_changes_nothing_returns_the_same_state() {
    let table = Table::start();
    let actions =
        [Action::TakeBack, Action::Tick, Action::Pause, Action::Claim, Action::ClearShapes, Action::Go(Jump::Next)];
    let inputs = [Input::TakeBack, Input::Cancel, Input::Promote(Role::Queen)];
    for command in actions.map(Command::Act).into_iter().chain(inputs.map(Command::Input)) {
        assert!(table.ignores(command.clone()), "{command:?}");
    }
    assert!(!table.ignores(Action::Flip));
}

#[test]
fn in_a_rematch_each_player_keeps_their_seat_and_time() {
    let control = TimeControl { seconds: [300, 60], bonus: 0, timing: Timing::Increment };
    let start = Position::chess960(7).unwrap();
    let next =
        Table::of(Table::of(Chess::new(start, Some(control)).named(["Host", "Guest"])).play("e4").game.rematch());
    assert_eq!(Side::BOTH.map(|side| next.game.name(side)), [Some("Guest"), Some("Host")]);
    assert_eq!((next.times(), next.game.bottom, *next.game.position()), ([60_000, 300_000], Side::Black, start));
}

#[test]
fn a_typed_move_is_read_in_the_letters_that_come_with_it() {
    let mut table = Table::start();
    table.act(Input::Type("Cc3".into(), PieceLetters::Italian));
    assert_eq!(table.game.position().piece_at(square("c3")), Some(Role::Knight.of(Side::White)));
}
