use caselle::base::calendar::Day;
use caselle::base::game::{Kind, Score, Stage};
use caselle::saves::document::{self, Unreadable};
use caselle::saves::games;
use caselle::saves::key::{Key, Slot};
use caselle::saves::results::{self, Results};
use caselle::saves::store::{self, Refusal, Store, Trouble};
use caselle::saves::tether::{News, Snapshot, Tether};

use crate::memory::Memory;

fn snapshot(moves: &str, stage: Stage, now: u64) -> Snapshot {
    Snapshot { record: format!("{moves:?}"), stage, title: String::new(), now, random: u64::MAX }
}

fn saved(store: &Memory, id: &str, moves: &str, stage: Stage, now: u64) -> Tether {
    let mut tether = Tether::new(store, Kind::Maze, id.into());
    assert!(tether.save(store, snapshot(moves, stage, now)));
    tether
}

fn second_tab(store: &Memory, id: &str) -> Tether {
    Tether::open(store, Kind::Maze, id).unwrap().unwrap().0
}

fn moves_stored(store: &Memory) -> Vec<String> {
    games::list(store).into_iter().map(|game| game.save.unwrap().game.get().replace('"', "")).collect()
}

#[test]
fn an_unchanged_game_is_not_written() {
    let store = Memory::default();
    assert!(!saved(&store, "a", "R", Stage::Underway, 1).save(&store, snapshot("R", Stage::Underway, 2)));
}

#[test]
fn a_tab_that_has_not_moved_follows() {
    let store = Memory::default();
    let mut first = saved(&store, "a", "R", Stage::Underway, 1);
    second_tab(&store, "a").save(&store, snapshot("RD", Stage::Underway, 2));
    assert!(matches!(first.check(&store, None), News::Ahead(_, save) if save.game.get() == "\"RD\""));
}

#[test]
fn a_tab_that_moves_from_a_stale_save_forks_within_its_slot() {
    let store = Memory::default();
    let mut first = saved(&store, "daily-7-a", "R", Stage::Underway, 1);
    second_tab(&store, "daily-7-a").save(&store, snapshot("RD", Stage::Underway, 2));
    first.save(&store, snapshot("RU", Stage::Underway, 3));
    assert_eq!(moves_stored(&store), ["RU", "RD"]);
    assert_eq!(Slot::of(first.id()), Slot::Daily(Day(7)));
    assert_eq!(*store.troubles.borrow(), [Trouble::Forked]);
}

#[test]
fn a_move_overwritten_by_a_tab_that_never_saw_it_is_saved_again() {
    let (store, lagging) = (Memory::default(), Memory::default());
    let mut first = saved(&store, "a", "R", Stage::Underway, 1);
    let mut second = saved(&lagging, "a", "R", Stage::Underway, 1);
    first.save(&store, snapshot("RU", Stage::Underway, 2));
    second.save(&lagging, snapshot("RD", Stage::Underway, 2));
    let crossing = lagging.get(&second.key()).unwrap();
    second.save(&lagging, snapshot("RDD", Stage::Underway, 3));
    store.set(&second.key(), &lagging.get(&second.key()).unwrap()).unwrap();

    assert!(matches!(first.check(&store, Some(&crossing)), News::Crossed));
    first.save(&store, snapshot("RU", Stage::Underway, 4));
    assert_eq!(moves_stored(&store), ["RU", "RDD"]);
}

#[test]
fn an_unreadable_game_is_never_written_over() {
    let store = Memory::default();
    store.set("caselle.game.maze.a", r#"{"version":2}"#).unwrap();
    assert_ne!(saved(&store, "a", "R", Stage::Underway, 1).id(), "a");
    assert_eq!(games::read(&store, Kind::Maze, "a").unwrap().unwrap_err(), Unreadable::Newer);
}

#[test]
fn each_unreadable_value_is_set_aside_untouched() {
    let store = Memory::default();
    for text in ["{", "[]"] {
        store.set("caselle.daily.maze", text).unwrap();
        assert_eq!(results::solved_days(&store, Kind::Maze), []);
    }
    let aside = |copy: u32, text: &str| (format!("caselle.aside.daily.maze.{copy}"), text.to_owned());
    assert_eq!(store.entries(), [aside(1, "{"), aside(2, "[]")]);
    assert_eq!(*store.troubles.borrow(), [Trouble::SetAside(Unreadable::Damaged); 2]);
}

#[test]
fn the_oldest_finished_game_makes_room() {
    let store = Memory::default();
    saved(&store, "a", "unfinished", Stage::Underway, 1);
    saved(&store, "b", "newer", Stage::Finished, 3);
    saved(&store, "c", "older", Stage::Finished, 2);
    store.quota.set(Some(store.used()));
    saved(&store, "d", "now", Stage::Underway, 4);
    assert_eq!(moves_stored(&store), ["now", "newer", "unfinished"]);
    assert_eq!(*store.troubles.borrow(), [Trouble::MadeRoom(1)]);
}

#[test]
fn finished_games_stay_when_removing_them_would_not_help() {
    let store = Memory::default();
    saved(&store, "a", "done", Stage::Finished, 1);
    store.quota.set(Some(store.used()));
    let large = saved(&store, "b", &"R".repeat(500), Stage::Underway, 2);
    assert_eq!(moves_stored(&store), ["done"]);
    assert!(store.get(&large.key()).is_some(), "held in memory");
    assert_eq!(*store.troubles.borrow(), [Trouble::NotSaved(Refusal::Full)]);
}

#[test]
fn writes_that_do_not_all_fit_are_all_undone() {
    let store = Memory::default();
    store.set("a", "old").unwrap();
    store.quota.set(Some(8));
    let writes = [("a", "new"), ("b", "new"), ("c", "new")].map(|(key, text)| (key.to_owned(), text.to_owned()));
    assert_eq!(store::set_all(&store, &writes), Err(Refusal::Full));
    assert_eq!(store.entries(), [("a".to_owned(), "old".to_owned())]);
}

#[test]
fn results_count_each_game_once() {
    let store = Memory::default();
    let games = [("a", true, 30), ("b", true, 10), ("c", false, 1), ("c", true, 2), ("daily-9-d", true, 20)];
    for (now, (id, won, time)) in (0..).zip(games) {
        results::record(&store, Kind::Mines, id, &Score { level: Some("expert".into()), won, time, moves: 1 }, now);
    }
    let results = Results::read(&store, Kind::Mines, "expert");
    assert_eq!(results.best(2).iter().map(|entry| entry.time).collect::<Vec<_>>(), [10, 20]);
    let beats = |id, time| results.is_beaten_by(id, &Score { level: None, won: true, time, moves: 1 });
    assert_eq!([beats("b", 10), beats("new", 9), beats("new", 10), beats("c", 2)], [true, true, false, false]);
    assert_eq!((results.0.len(), results.streak(), results.longest_streak()), (4, 1, 2));
    assert_eq!(document::read::<Vec<Day>>(&store, Key::Daily(Kind::Mines)), Some(vec![Day(9)]));
}
