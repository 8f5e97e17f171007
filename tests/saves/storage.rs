use caselle::base::calendar::Day;
use caselle::base::game::{Score, Stage};
use caselle::saves::document::Unreadable;
use caselle::saves::handle::{OnConflict, SaveHandle, Snapshot, SyncStatus};
use caselle::saves::key::Slot;
use caselle::saves::store::WriteError;
use caselle::saves::tab::StorageWarning;
use caselle::saves::{games, results};
use serde_json::value::to_raw_value;

use crate::memory::{Client, SLUG, finish, step};

fn save(client: &Client, handle: &mut SaveHandle, moves: &str, stage: Stage, now: u64) {
    client.tab.now.set(now);
    let snapshot = Snapshot { record: to_raw_value(moves).unwrap(), stage, title: moves.into(), score: None };
    finish(handle.save(&client.library, snapshot, OnConflict::Fork));
}

/// Writes over whatever can be read under `id`, as a second tab would that had just opened it.
fn saved(client: &Client, id: &str, moves: &str, stage: Stage, now: u64) -> SaveHandle {
    let mut handle = finish(SaveHandle::create(&client.library, SLUG, id));
    save(client, &mut handle, moves, stage, now);
    handle
}

#[test]
fn an_unchanged_game_is_not_written() {
    let client = Client::default();
    let mut handle = saved(&client, "a", "R", Stage::Underway, 1);
    let commits = client.store.commits.get();
    save(&client, &mut handle, "R", Stage::Underway, 2);
    assert_eq!(client.store.commits.get(), commits);
}

#[test]
fn a_tab_that_has_not_moved_follows() {
    let client = Client::default();
    let mut first = saved(&client, "a", "R", Stage::Underway, 1);
    saved(&client.another_tab(), "a", "RD", Stage::Underway, 2);
    let status = finish(first.check(&client.library, None));
    assert!(matches!(status, SyncStatus::Behind(_, save) if save.game.get() == "\"RD\""));
}

#[test]
fn a_tab_that_moves_from_a_stale_save_forks_within_its_slot() {
    let client = Client::default();
    let mut first = saved(&client, "daily-7-a", "R", Stage::Underway, 1);
    saved(&client.another_tab(), "daily-7-a", "RD", Stage::Underway, 2);
    save(&client, &mut first, "RU", Stage::Underway, 3);
    assert_eq!(client.titles(), ["RU", "RD"]);
    assert_eq!(Slot::of(first.id()), Slot::Daily(Day(7)));
    assert_eq!(client.warnings(), [StorageWarning::Forked]);
}

#[test]
fn a_move_overwritten_by_a_tab_that_never_saw_it_is_saved_again() {
    let (client, lagging) = (Client::default(), Client::default());
    let mut first = saved(&client, "a", "R", Stage::Underway, 1);
    let mut second = saved(&lagging, "a", "R", Stage::Underway, 1);
    save(&client, &mut first, "RU", Stage::Underway, 2);
    save(&lagging, &mut second, "RD", Stage::Underway, 2);
    let crossing = lagging.store.text(&second.key()).unwrap();
    save(&lagging, &mut second, "RDD", Stage::Underway, 3);
    client.store.set(&second.key(), &lagging.store.text(&second.key()).unwrap());

    assert!(matches!(finish(first.check(&client.library, Some(&crossing))), SyncStatus::Conflict));
    save(&client, &mut first, "RU", Stage::Underway, 4);
    assert_eq!(client.titles(), ["RU", "RDD"]);
}

#[test]
fn an_unreadable_game_is_never_written_over() {
    let client = Client::default();
    client.store.set("caselle.game.word.a", r#"{"version":2}"#);
    assert_ne!(saved(&client, "a", "R", Stage::Underway, 1).id(), "a");
    assert_eq!(finish(games::read(&client.library, SLUG, "a")).unwrap().unwrap_err(), Unreadable::Newer);
}

#[test]
fn each_unreadable_value_is_set_aside_untouched() {
    let client = Client::default();
    for text in ["{", "[]"] {
        client.store.set("caselle.daily.word", text);
        assert_eq!(finish(results::solved_days(&client.library, SLUG)), []);
    }
    let aside = |copy: u32, text: &str| (format!("caselle.aside.daily.word.{copy}"), text.to_owned());
    assert_eq!(client.store.entries(), [aside(1, "{"), aside(2, "[]")]);
    assert_eq!(client.warnings(), [StorageWarning::SetAside(Unreadable::Damaged); 2]);
}

#[test]
fn the_oldest_finished_game_makes_room() {
    let client = Client::default();
    saved(&client, "a", "unfinished", Stage::Underway, 1);
    saved(&client, "b", "newer", Stage::Finished, 3);
    saved(&client, "c", "older", Stage::Finished, 2);
    client.store.quota.set(Some(client.store.used()));
    saved(&client, "d", "now", Stage::Underway, 4);
    assert_eq!(client.titles(), ["now", "newer", "unfinished"]);
    assert_eq!(client.warnings(), [StorageWarning::MadeRoom(1)]);
}

#[test]
fn finished_games_stay_when_removing_them_would_not_help() {
    let client = Client::default();
    saved(&client, "a", "done", Stage::Finished, 1);
    client.store.quota.set(Some(client.store.used()));
    let large = saved(&client, "b", &"R".repeat(500), Stage::Underway, 2);
    assert_eq!(client.titles(), ["done"]);
    assert!(finish(client.library.get(&large.key())).is_some(), "held in memory");
    assert_eq!(client.warnings(), [StorageWarning::NotSaved(WriteError::Full)]);
}

#[test]
fn an_import_that_does_not_all_fit_changes_nothing() {
    let client = Client::default();
    client.store.set("a", "old");
    client.store.quota.set(Some(8));
    let writes = [("a", "new"), ("b", "new"), ("c", "new")].map(|(key, text)| (key.to_owned(), text.to_owned()));
    assert_eq!(finish(games::import(&client.library, &writes)), Err(WriteError::Full));
    assert_eq!(finish(client.library.list("")), [("a".to_owned(), "old".to_owned())]);
}

#[test]
fn results_count_each_game_once() {
    let client = Client::default();
    let games = [("a", true, 30), ("b", true, 10), ("c", false, 1), ("c", true, 2), ("daily-9-d", true, 20)];
    for (now, (id, won, time)) in (0..).zip(games) {
        client.tab.now.set(now);
        finish(results::enter(&client.library, SLUG, id, &Score { level: Some("expert".into()), won, time, moves: 1 }));
    }
    let results = finish(results::read(&client.library, SLUG, "expert"));
    assert_eq!(results.best(2).iter().map(|entry| entry.time).collect::<Vec<_>>(), [10, 20]);
    let beats = |id, time| results.is_beaten_by(id, &Score { level: None, won: true, time, moves: 1 });
    assert_eq!([beats("b", 10), beats("new", 9), beats("new", 10), beats("c", 2)], [true, true, false, false]);
    assert_eq!((results.0.len(), results.streak(), results.longest_streak()), (4, 1, 2));
    assert_eq!(finish(results::solved_days(&client.library, SLUG)), [Day(9)]);
}

#[test]
fn a_result_entered_between_another_tabs_read_and_write_is_kept() {
    let (first, score) = (Client::default(), Score { level: Some("easy".into()), won: true, time: 1, moves: 1 });
    let mut entering = Box::pin(results::enter(&first.library, SLUG, "a", &score));
    assert!(step(entering.as_mut()).is_pending());
    finish(results::enter(&first.another_tab().library, SLUG, "b", &score));
    finish(entering);
    assert_eq!(finish(results::read(&first.library, SLUG, "easy")).0.len(), 2);
}
