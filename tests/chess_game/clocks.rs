use caselle::base::game::Game;
use caselle::base::link::Params;
use caselle::chess::game::clock::Timing;
use caselle::chess::game::{Action, Chess, Input, Selection};
use caselle::chess::rules::{Ending, PieceLetters, Role, Side};

use crate::support::{Table, control, linked};

#[test]
fn the_clock_waits_for_the_first_move_or_to_be_started() {
    assert_eq!(Table::timed(60, 0, Timing::Increment).wait(9000).play("e4").wait(500).times(), [60_000, 59_500]);
    assert_eq!(Table::timed(60, 0, Timing::Increment).act(Action::Resume).wait(9000).times(), [51_000, 60_000]);
}

#[test]
fn each_timing_counts_a_quick_move_and_a_slow_one() {
    // The times while thinking and after the move, for 2 s and then 8 s of thought with 5 s a move.
    let cases = [
        (Timing::Increment, [58_000, 63_000, 55_000, 60_000]),
        (Timing::Delay, [60_000, 60_000, 57_000, 57_000]),
        (Timing::Bronstein, [58_000, 60_000, 52_000, 57_000]),
    ];
    for (timing, expected) in cases {
        let mut table = Table::timed(60, 5, timing);
        table.play("e4");
        let quick = [table.wait(2000).times()[1], table.play("e5").times()[1]];
        let slow = [table.play("d4").wait(8000).times()[1], table.play("d5").times()[1]];
        assert_eq!([quick, slow].concat(), expected, "{timing:?}");
    }
}

#[test]
fn a_simple_delay_puts_off_the_flag_and_bronstein_does_not() {
    let is_over = |timing| Table::timed(2, 5, timing).play("e4").wait(4000).act(Action::Tick).game.is_over();
    assert_eq!([Timing::Delay, Timing::Bronstein].map(is_over), [false, true]);
}

#[test]
fn a_pause_and_a_reload_neither_cost_time_nor_renew_the_delay() {
    let mut table = Table::timed(60, 5, Timing::Delay);
    table.play("e4").wait(7000).act(Action::Pause).wait(500_000).reload();
    assert!(!table.game.clock.as_ref().unwrap().is_running());
    assert_eq!(table.act(Action::Resume).wait(1000).times(), [60_000, 57_000]);
}

#[test]
fn fifteen_seconds_can_be_given() {
    let mut table = Table::timed(60, 0, Timing::Increment);
    assert_eq!(table.play("e4").wait(1000).act(Action::GiveTime(Side::Black)).times(), [60_000, 74_000]);
}

#[test]
fn a_move_after_the_flag_fell_is_too_late_though_nothing_ticked() {
    let mut table = Table::timed(60, 9, Timing::Increment);
    table.play("e4").wait(60_000).act(Input::Type("e5".into(), PieceLetters::English));
    assert_eq!(table.game.ending, Some(Ending::Timeout { side: Side::Black, drawn: false }));
    assert_eq!(table.score(), "1. e4 { [%clk 0:01:09] } 1-0");
    assert_eq!(table.wait(5000).reload().times(), [69_000, 0]);
}

#[test]
fn the_movers_clock_runs_until_the_piece_is_chosen_and_escape_takes_the_move_back() {
    let mut table = Table::at("7k/P7/8/8/8/8/8/K7 w - - 0 1", control(60, 0, Timing::Increment));
    assert_eq!(table.act(Action::Resume).pick("a7").pick("a8").wait(4000).times(), [56_000, 60_000]);
    assert_eq!((table.act(Input::Cancel).interaction.selection, table.game.tree().move_count()), (Selection::None, 0));
    table.pick("a7").pick("a8").wait(1000).act(Input::Promote(Role::Rook));
    assert_eq!(table.wait(2000).times(), [55_000, 58_000]);
    assert!(table.score().starts_with("1. a8=R+"));
}

#[test]
fn after_a_take_back_blacks_clock_runs_from_the_time_it_had() {
    let mut table = Table::timed(60, 2, Timing::Increment);
    table.play("e4").wait(7000).play("e5").reload().act(Action::Resume).wait(3000).act(Input::TakeBack);
    assert_eq!(table.times(), [62_000, 60_000]);
    assert_eq!(table.wait(1000).times(), [62_000, 59_000]);
}

#[test]
fn the_end_of_the_game_stops_the_clock() {
    let mut table = Table::timed(60, 0, Timing::Increment);
    assert_eq!(table.play("f3 e5 g4").wait(1000).play("Qh4#").wait(100_000).times(), [60_000, 59_000]);
    assert!(table.ignores(Action::Tick) && table.ignores(Action::Resume));
}

#[test]
fn two_tabs_store_the_same_timeout_whenever_they_notice_it() {
    for (_, timing) in Timing::NAMED {
        let mut first = Table::timed(60, 5, timing);
        let mut follower = first.play("e4").clone();
        follower.wait(37).reload().act(Chess::START_CLOCK.unwrap());
        first.wait(65_001).act(Action::Tick);
        follower.wait(99_999).act(Action::Pause);
        assert!(first.game.is_over());
        assert_eq!((first.saved(), first.times()[1]), (follower.saved(), 0));
    }
}

#[test]
fn a_gift_outlasts_every_take_back() {
    for side in Side::BOTH {
        let mut table = Table::timed(60, 0, Timing::Increment);
        table.play("e4").wait(1000).play("e5").wait(2000).play("d4").act(Action::GiveTime(side));
        for mut expected in [[60_000, 59_000], [60_000, 60_000], [60_000, 60_000]] {
            expected[side.index()] += 15_000;
            assert_eq!(table.act(Input::TakeBack).times(), expected);
        }
    }
}

#[test]
fn a_take_back_does_not_end_a_pause() {
    let mut table = Table::timed(60, 0, Timing::Increment);
    assert_eq!(table.play("e4 e5").act(Action::Pause).act(Input::TakeBack).wait(5000).times(), [60_000; 2]);
}

#[test]
fn a_clock_with_only_an_increment_begins_with_that() {
    let mut table = Table::of(linked(&Params::parse("time=0&inc=6")).unwrap());
    assert_eq!(table.reload().play("e4").wait(5000).play("e5").times(), [12_000, 7000]);
    assert!(linked(&Params::parse("time=0")).is_err());
}

#[test]
fn the_time_control_is_written_as_the_standard_has_it() {
    for (seconds, bonus, tag) in [(300, 0, "300"), (300, 3, "300+3"), (0, 6, "0+6")] {
        assert_eq!(Table::timed(seconds, bonus, Timing::Increment).game.tree().tags().get("TimeControl"), Some(tag));
    }
}
