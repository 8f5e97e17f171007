use caselle::base::game::Game;
use caselle::mines::game::Action::{self, Hidden, Pause, Play};
use caselle::mines::game::history::Click;

use crate::support::*;

/// Opened at the moment 1000.
fn started() -> Table {
    after_timed(&board("..../..../*.../..*."), [(Play(Click::Flag, 8), 0), (Play(Click::Open, 3), 1000)])
}

fn reading(actions: impl IntoIterator<Item = (Action, u64)>, now: u64) -> u64 {
    after_timed(&started(), actions).stopwatch.elapsed(now)
}

#[test]
fn the_timer_runs_from_the_first_opening_to_the_end() {
    assert_eq!(reading([], 3500), 2500);
    assert_eq!(reading([(Play(Click::Open, 14), 4000)], 99_000), 3000);
}

#[test]
fn ten_seconds_in_a_hidden_tab_do_not_count() {
    assert_eq!(reading([(Hidden(true), 2000)], 12_000), 1000);
    assert_eq!(reading([(Hidden(true), 2000), (Hidden(false), 12_000)], 12_500), 1500);
}

#[test]
fn a_pause_stops_the_timer_and_the_play_and_outlasts_a_hidden_tab() {
    assert_eq!(reading([(Pause(true), 2000), (Hidden(true), 3000), (Hidden(false), 4000)], 9000), 1000);
    assert_eq!(reading([(Pause(true), 2000), (Pause(false), 9000)], 9500), 1500);
    assert_eq!(picture(&after_timed(&started(), [(Pause(true), 2000), (open(12), 0)])), picture(&started()));
}

#[test]
fn a_given_start_does_not_start_the_timer() {
    let game = linked("level=beginner&seed=5&start=4,4");
    assert!(game.field.opened() >= 9 && !game.stopwatch.is_running());
}

#[test]
fn a_clock_set_back_leaves_a_game_that_can_be_saved() {
    let game = after_timed(&started(), [(Play(Click::Flag, 14), 5000), (Play(Click::Open, 12), 10)]);
    assert_eq!(reloaded(&game).stopwatch.banked(), 4000);
}

#[test]
fn a_pause_outlasts_a_reload() {
    let game = after_timed(&reloaded(&after_timed(&started(), [(Pause(true), 3000)])), [(Hidden(false), 10_000)]);
    assert!(game.is_paused && !game.awaits_showing());
    assert_eq!(game.stopwatch.elapsed(50_000), 2000);
    assert_eq!(after_timed(&game, [(Pause(false), 60_000)]).stopwatch.elapsed(61_000), 3000);
}

#[test]
fn a_restored_timer_runs_once_the_field_is_on_show_and_that_changes_no_record() {
    for (saved, banked) in [(started(), 0), (after_timed(&started(), [(Hidden(true), 3000)]), 2000)] {
        let restored = after_timed(&reloaded(&saved), [(Hidden(true), 10_000)]);
        assert!(restored.awaits_showing());
        let shown = after_timed(&restored, [(Hidden(false), 20_000)]);
        assert_eq!((shown.stopwatch.elapsed(21_000), shown.awaits_showing()), (banked + 1000, false));
        assert_eq!(shown.record(), saved.record());
    }
}

#[test]
fn a_reload_starts_no_timer_that_had_not_begun_or_has_ended() {
    let flagged = after(&board("*./.."), [flag(0)]);
    for game in [linked("seed=1"), daily_puzzle(), flagged, cleared(&started()), linked("mines=2&clues=HHH/121")] {
        assert!(!reloaded(&game).awaits_showing());
    }
}

#[test]
fn the_timer_goes_on_when_a_loss_is_undone() {
    assert_eq!(reading([(open(14), 4000), (Action::Undo, 9000)], 10_000), 4000);
}
