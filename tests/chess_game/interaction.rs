use caselle::chess::game::clock::Timing;
use caselle::chess::game::{Action, BoardInput, Event, Input, Jump, Question, Selection};
use caselle::chess::preferences::Seating;
use caselle::chess::rules::{Brush, Side};

use crate::support::{Table, square};

#[test]
fn selecting_and_taking_a_pen_change_nothing_that_is_saved() {
    let mut table = Table::start();
    let saved = table.play("e4").saved();
    assert_eq!(table.pick("e7").act(Input::Pen(Some(Brush::Red))).pick("a1").saved(), saved);
    assert_eq!(table.game.event, Event::ShapeBegun(square("a1")));
}

#[test]
fn the_selection_lasts_as_long_as_the_position_on_show() {
    let selected = Table::timed(60, 0, Timing::Increment).play("e4").pick("e7").clone();
    let mut table = selected.clone();
    table.act(Action::Pause).act(Action::Flip).act(Action::Comment("Hm".into())).act(Input::Ask(Question::Clocks));
    assert_eq!(table.interaction.selection, Selection::Square(square("e7")));
    for action in [Action::Go(Jump::Previous), Action::TakeBack, Action::Resign(Side::Black)] {
        assert_eq!(selected.clone().act(action.clone()).interaction.selection, Selection::None, "{action:?}");
    }
    assert_eq!(selected.clone().reload().interaction.selection, Selection::None);
}

#[test]
fn cancel_ends_the_selection_first_and_then_the_pen() {
    let mut table = Table::start();
    table.act(Input::Pen(Some(Brush::Blue))).pick("e4").act(Input::Cancel);
    assert_eq!((table.interaction.selection, table.interaction.pen), (Selection::None, Some(Brush::Blue)));
    assert_eq!(table.act(Input::Cancel).interaction.pen, None);
}

#[test]
fn take_back_during_a_promotion_takes_back_only_the_pawn() {
    let mut table = Table::at("7k/P7/8/8/8/8/8/K7 b - - 0 1", None);
    assert!(table.play("Kg7").pick("a7").pick("a8").interaction.is_promoting());
    assert_eq!(table.act(Input::TakeBack).score(), "1... Kg7 *");
    assert!(!table.interaction.is_promoting());
}

#[test]
fn a_piece_glides_when_it_is_picked_or_stepped_forward_but_not_when_dragged() {
    let mut table = Table::start();
    assert!(table.pick("e2").pick("e4").interaction.glides);
    assert!(!table.clone().act(Action::Flip).interaction.glides);
    assert!(!table.act(BoardInput::Drop { from: square("e7"), to: Some(square("e5")) }).interaction.glides);
    assert!(!table.act(Action::Go(Jump::Previous)).interaction.glides);
    assert!(table.act(Action::Go(Jump::Next)).interaction.glides);
}

#[test]
fn a_pick_after_the_flag_fell_ends_the_game() {
    let mut table = Table::timed(1, 0, Timing::Increment);
    assert!(table.play("e4").wait(1000).pick("e7").game.is_over());
    assert_eq!(table.interaction.selection, Selection::None);
}

#[test]
fn the_board_turns_to_the_mover_only_while_two_play_at_it() {
    let mut table = Table::start();
    table.play("e4");
    assert_eq!(
        [Seating::Fixed, Seating::Turning].map(|seating| seating.bottom(&table.game)),
        [Side::White, Side::Black]
    );
    assert_eq!(Seating::Facing.during(&table.clone().act(Action::Share).game), Seating::Fixed);
    table.act(Action::Resign(Side::Black));
    assert_eq!(
        (Seating::Turning.bottom(&table.game), Seating::Facing.during(&table.game)),
        (Side::White, Seating::Facing)
    );
}

#[test]
fn a_move_that_is_stepped_or_taken_back_glides_in_reverse() {
    let mut table = Table::start();
    let retreat = |table: &mut Table, action| table.act(action).interaction.retreat.map(|step| (step.from, step.to));
    table.play("e4").play("e5");
    assert_eq!(retreat(&mut table.clone(), Action::TakeBack), Some((square("e7"), square("e5"))));
    assert_eq!(retreat(&mut table.clone(), Action::Go(Jump::First)), None);
    assert_eq!(retreat(&mut table, Action::Go(Jump::Previous)), Some((square("e7"), square("e5"))));
    assert_eq!(retreat(&mut table, Action::Flip), None);
}

#[test]
fn only_a_piece_with_a_legal_move_invites_a_grab() {
    let table = Table::at("4r2k/8/8/8/8/p7/P3N3/4K3 w - - 0 1", None);
    assert_eq!(table.interaction.inviting(&table.game).collect::<Vec<_>>(), [square("e1")]);
}
