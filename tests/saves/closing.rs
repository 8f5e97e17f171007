//! What a page that closes had not yet stored.

use caselle::saves::autosave::Task;
use caselle::saves::deletion;
use caselle::shell::games::SLUGS;

use crate::memory::{Client, finish};
use crate::page::Page;

fn close(page: &Page) {
    page.client.library.set_closing(true);
    page.begin(Task::PageClosing);
}

#[test]
fn the_last_move_and_the_clock_survive_however_far_their_write_had_got() {
    for steps in 0..6 {
        let page = Page::with("ab");
        page.add('c').begin(Task::Save);
        for _ in 0..steps {
            page.client.tab.step();
        }
        page.client.tab.now.set(7000);
        close(&page);
        let reloaded = page.reloaded();
        assert_eq!((reloaded.letters(), reloaded.word().stopwatch.banked()), ("abc".into(), 7000), "{steps}");
        assert_eq!((reloaded.stored(), reloaded.client.warnings()), (vec!["abc".into()], vec![]), "{steps}");
        assert!(page.client.store.notes.borrow().is_empty());
    }
}

#[test]
fn a_page_with_nothing_waiting_leaves_no_note() {
    let page = Page::with("ab").reloaded();
    close(&page);
    assert!(page.client.store.notes.borrow().is_empty());
}

#[test]
fn a_note_stays_until_the_store_has_room_for_it() {
    let page = Page::with("ab");
    let store = &page.client.store;
    store.quota.set(Some(0));
    close(page.play("c"));
    let second = page.reloaded();
    close(second.play("d"));
    assert_eq!((second.stored(), store.notes.borrow().len()), (vec!["ab".into()], 1));
    store.quota.set(None);
    assert_eq!((second.reloaded().stored(), store.notes.borrow().len()), (vec!["abcd".into()], 0));
}

#[test]
fn a_deleted_game_does_not_come_back_from_a_note() {
    let page = Page::with("ab");
    page.client.store.quota.set(Some(0));
    close(page.play("c").start_new().play("x"));
    let second = page.reloaded();
    finish(deletion::delete(&second.client.library, &second.client.rows()[0])).unwrap();
    page.client.store.quota.set(None);
    assert_eq!(second.reloaded().stored(), ["x"]);
}

#[test]
fn a_note_of_format_2_is_taken_in() {
    let client = Client::on(&Default::default(), SLUGS);
    client.store.notes.borrow_mut().insert("1".into(), include_str!("../samples/note-2.json").into());
    finish(client.library.recover());
    assert_eq!(client.titles(), ["Classic maze, 4 steps"]);
}
