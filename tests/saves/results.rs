//! Entering and reading results.

use caselle::base::game::Score;
use caselle::saves::change::Change;
use caselle::saves::comparison::Comparison;
use caselle::saves::results::{self, Entry};

use crate::memory::{Client, SLUG, finish};

fn score(won: bool, time: u64) -> Score {
    Score { level: Some("expert".into()), won, time, moves: 1 }
}

fn enter(client: &Client, id: &str, score: &Score, when: u64) {
    client.library.submit(Change::of_values(results::values(SLUG, id, score, when, None)));
}

#[test]
fn each_game_counts_once_and_they_are_read_the_oldest_first() {
    let client = Client::default();
    for (when, id) in (0..300).chain(0..9).enumerate() {
        enter(&client, &id.to_string(), &score(id != 5, 100 + when as u64), when as u64);
    }
    client.tab.settle();
    let read = finish(results::read(&client.library, SLUG, "expert"));
    assert!(read.0.iter().map(|entry| entry.time).eq(100..400));
    assert_eq!(finish(results::levels(&client.library, SLUG)), ["expert"]);
    let is_best = |id, time| finish(results::is_best(&client.library, SLUG, id, &score(true, time)));
    assert_eq!(
        [is_best("0", 100), is_best("new", 99), is_best("new", 100), is_best("5", 2)],
        [true, true, false, false]
    );
}

#[test]
fn results_that_two_tabs_enter_at_once_are_all_kept() {
    let first = Client::default();
    let second = first.another_tab();
    for id in 0..200 {
        enter([&first, &second][id % 2], &id.to_string(), &score(true, 1), 0);
    }
    while first.tab.step() | second.tab.step() {}
    assert_eq!(finish(results::read(&first.library, SLUG, "expert")).0.len(), 200);
}

/// The game with the id 3, beside results that are numbered from 0. Each is a winning time, or a loss.
fn compared(earlier: &[Option<u64>], last: &Score) -> Comparison {
    let entry = |(id, time): (usize, &Option<u64>)| Entry {
        id: id.to_string(),
        when: id as u64,
        won: time.is_some(),
        time: time.unwrap_or(1),
        moves: 1,
    };
    Comparison::of(earlier.iter().enumerate().map(entry).collect(), "3", last)
}

#[test]
fn a_game_is_compared_alike_before_and_after_it_is_entered() {
    let expected =
        Comparison { best: Some(50), average: Some(80), streak: 2, best_of_others: Some(90), earns_step_up: false };
    assert_eq!(compared(&[Some(90), None, Some(100)], &score(true, 50)), expected);
    assert_eq!(compared(&[Some(90), None, Some(100), Some(50)], &score(true, 50)), expected);
    let assisted = compared(&[Some(90), None, Some(100)], &Score { level: None, ..score(true, 50) });
    assert_eq!((assisted.best, assisted.average, assisted.streak), (Some(90), Some(95), 1));
}

#[test]
fn only_the_third_counted_win_in_a_row_earns_a_step_up() {
    let (win, two, three) = (score(true, 50), [None, Some(9), Some(9)], [Some(9); 3]);
    assert!(compared(&two, &win).earns_step_up);
    assert!(!compared(&three, &win).earns_step_up, "it was offered at the last");
    assert!(!compared(&two, &score(false, 50)).earns_step_up);
    assert!(!compared(&three, &Score { level: None, ..win.clone() }).earns_step_up);
    assert!(!compared(&[Some(9); 6], &win).earns_step_up, "an old game that is opened again");
}
