//! A store that is full, blocked or holds what cannot be read.

use caselle::base::calendar::Day;
use caselle::saves::autosave::Task;
use caselle::saves::document::Unreadable;
use caselle::saves::key::Slot;
use caselle::saves::store::StoreError;
use caselle::saves::tab::{Notice, StorageWarning};
use caselle::saves::{deletion, results};

use crate::memory::{Client, SLUG, finish};
use crate::page::Page;

fn refusals(page: &Page) -> Vec<Option<StoreError>> {
    let refusal = |notice: &Notice| if let Notice::Refusal(refusal) = notice { Some(*refusal) } else { None };
    page.client.tab.notices.borrow().iter().filter_map(refusal).collect()
}

#[test]
fn a_refusal_is_told_once_nothing_is_removed_and_all_is_saved_once_the_store_takes_it() {
    for error in [StoreError::Blocked, StoreError::Full] {
        let page = Page::with("older");
        let Client { store, library, .. } = &page.start_new().play("ab").client;
        store.is_blocked.set(error == StoreError::Blocked);
        store.quota.set(Some(0));
        page.play("cde").start_new().play("x").sync();
        assert_eq!((page.letters(), page.stored()), ("x".into(), vec!["ab".into(), "older".into()]));
        assert_eq!(Page::open(page.client.clone()).letters(), "x", "another page in the same tab");
        assert!(!finish(results::read(library, SLUG, "five")).0.is_empty());

        store.is_blocked.set(false);
        store.quota.set(None);
        library.retry();
        assert_eq!(page.run(Task::Save).stored(), ["abcde", "older", "x"]);
        assert_eq!(finish(results::read(library, SLUG, "five")).0.len(), 2);
        assert_eq!((refusals(&page), page.client.warnings()), (vec![Some(error), None], vec![]));
    }
}

#[test]
fn deleting_a_game_saves_the_moves_that_had_no_room() {
    let page = Page::with("older");
    let store = &page.start_new().play("ab").client.store;
    store.quota.set(Some(store.used()));
    page.play("cd");
    finish(deletion::delete(&page.client.library, &page.client.rows()[1])).unwrap();
    assert_eq!(page.run(Task::Save).stored(), ["abcd"]);
}

#[test]
fn a_move_that_waited_does_not_overwrite_another_tabs() {
    let first = Page::with("ab");
    let (second, store) = (first.another_tab(), &first.client.store);
    store.quota.set(Some(0));
    first.play("x");
    store.quota.set(None);
    second.play("y");
    first.client.library.retry();
    assert_eq!(first.run(Task::Save).sync().stored(), ["abx", "aby"]);
    assert_eq!(first.letters(), "abx");
}

#[test]
fn an_unreadable_game_is_never_written_over() {
    let page = Page::with("ab");
    let (key, newer) = (format!("caselle.game.word.{}", page.id()), r#"{"version":3}"#);
    page.client.store.set(&key, newer);
    assert_eq!(page.reloaded().client.warnings(), [StorageWarning::SetAside(Unreadable::Newer)]);
    assert_eq!(page.play("c").sync().reloaded().letters(), "abc");
    assert_eq!(page.client.store.text(&key).unwrap(), newer);
}

#[test]
fn an_unreadable_list_is_set_aside_untouched_before_it_is_written() {
    let page = Page::with("");
    page.client.store.set("caselle.daily.word", "{");
    page.go(Slot::Daily(Day(0)), "").play("abcde");
    assert_eq!(finish(results::solved_days(&page.client.library, SLUG)), [Day(0)]);
    assert_eq!(page.client.store.starting_with("caselle.aside.daily.word.")[0].1, "{");
    assert_eq!(page.client.warnings(), [StorageWarning::SetAside(Unreadable::Damaged)]);
}
