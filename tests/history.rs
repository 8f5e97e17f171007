//! The figures that Records shows for a level.

use caselle::saves::history::{History, MOST_POINTS, Point, levels_to_offer};
use caselle::saves::results::Entry;

/// A game each millisecond. `None` is a loss, which took less time than any win.
fn history(times: impl IntoIterator<Item = Option<u64>>) -> History {
    let entry = |(when, time): (u64, Option<u64>)| Entry {
        id: when.to_string(),
        when,
        won: time.is_some(),
        time: time.unwrap_or(0),
        moves: 1,
    };
    History::of(&(0..).zip(times).map(entry).collect::<Vec<_>>())
}

#[test]
fn losses_count_for_the_win_rate_and_the_streaks_but_not_the_times() {
    let history = history([Some(50), Some(20), Some(60), Some(70), None, Some(20), Some(10), None, Some(50)]);
    assert_eq!((history.played, history.win_rate(), history.streak, history.best_streak), (9, 78, 1, 4));
    assert_eq!(history.best.iter().map(|entry| entry.when).collect::<Vec<_>>(), [6, 1, 5, 0, 8]);
    assert_eq!((history.average, history.points.len()), (Some(40), 7));
}

#[test]
fn without_a_win_there_are_no_times() {
    for history in [history([]), history([None])] {
        assert_eq!((history.win_rate(), history.average, history.best.len(), history.points.len()), (0, None, 0, 0));
    }
}

#[test]
fn the_win_rate_is_0_or_100_only_when_that_is_exact() {
    let rate = |wins| history((0..1000).map(|game| (game < wins).then_some(1))).win_rate();
    assert_eq!([0, 1, 999, 1000].map(rate), [0, 1, 99, 100]);
}

#[test]
fn a_long_history_is_thinned_to_averages() {
    for games in [100, 101, 4321] {
        assert!((MOST_POINTS / 2..=MOST_POINTS).contains(&history((0..games).map(Some)).points.len()));
    }
    let history = history((0..100_000).map(|game| Some(200_000 - 2 * game)));
    assert_eq!((history.wins_per_point, history.points[0]), (1000, Point { when: 499, time: 199_001 }));
    assert_eq!((history.best[0].time, history.average), (2, Some(100_001)));
}

#[test]
fn the_scale_ends_on_a_round_time_however_long_the_games() {
    let ceiling = |time| history([Some(time), Some(time)]).ceiling();
    assert_eq!([0, 7300, 60_000, 187_000, u64::MAX].map(ceiling), [2000, 8000, 60_000, 240_000, u64::MAX]);
}

#[test]
fn each_level_is_offered_once_with_the_named_ones_first() {
    let (named, played) = (["expert", "daily"].map(String::from), ["10x10-9", "6x6-7", "daily"].map(String::from));
    let offered = |current: &str| {
        levels_to_offer(&named, Some(&current.to_owned()), &played).into_iter().cloned().collect::<Vec<_>>()
    };
    assert_eq!(offered("8x8-9"), ["expert", "daily", "6x6-7", "8x8-9", "10x10-9"]);
    assert_eq!(offered("6x6-7"), offered("expert"));
}
