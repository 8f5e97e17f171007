//! Entering and reading results.

use caselle::base::game::Score;
use caselle::saves::change::Change;
use caselle::saves::results;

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
