//! Saving moves, alone and with other tabs on the same game.

use std::pin::pin;

use caselle::base::calendar::Day;
use caselle::saves::autosave::Task;
use caselle::saves::key::Slot;
use caselle::saves::tab::{StorageWarning, StoreEvent};

use crate::memory::{finish, step};
use crate::page::{Page, request};
use crate::word_game::Action;

#[test]
fn a_move_is_one_transaction_and_a_reload_resumes_it() {
    let page = Page::with("ab");
    let commits = page.client.store.commits.get();
    page.play("c").run(Task::Save).sync();
    assert_eq!(page.client.store.commits.get(), commits + 1);
    page.play("de");
    assert_eq!(page.client.store.commits.get(), commits + 3, "the last move has its result with it");
    let reloaded = page.reloaded();
    assert_eq!((reloaded.letters(), reloaded.id()), ("abcde".into(), page.id()));
}

#[test]
fn opening_a_page_and_moving_read_as_much_however_much_is_stored() {
    let reads = |games: usize| {
        let page = Page::with("a");
        for _ in 0..games {
            page.start_new().play("abcde");
        }
        let before = page.client.store.reads.get();
        page.reloaded().go(Slot::Any, "word=a").play("bcde");
        page.client.store.reads.get() - before
    };
    assert_eq!(reads(20), reads(200));
}

#[test]
fn two_tabs_follow_each_other_without_answering_each_others_writes() {
    let first = Page::with("ab");
    let second = first.another_tab();
    second.play("c");
    let commits = first.client.store.commits.get();
    assert_eq!(first.listen_to(&second.client).run(Task::Save).letters(), "abc");
    second.listen_to(&first.client);
    assert!(first.client.store.commits.get() <= commits + 1, "at most the clock's reading that was asked for");
    first.play("d");
    assert_eq!(second.listen_to(&first.client).letters(), "abcd");
    assert_eq!(*second.client.tab.broadcasts.borrow(), []);
    assert_eq!(
        (first.stored(), first.client.warnings(), second.client.warnings()),
        (vec!["abcd".into()], vec![], vec![])
    );
}

#[test]
fn a_tab_that_moves_before_it_hears_of_the_other_forks_within_its_slot_and_each_reloads_its_own() {
    let daily = request(Slot::Daily(Day(0)), "");
    let first = Page::at(Default::default(), &daily);
    let second = first.play("ab").another_tab();
    first.play("x");
    second.play("yz").sync();
    assert_eq!(first.stored(), ["abx", "abyz"]);
    assert_ne!(first.id(), second.id());
    assert_eq!(Slot::of(&second.id()), daily.slot);
    assert_eq!((first.client.warnings(), second.client.warnings()), (vec![], vec![StorageWarning::Forked]));
    assert_eq!([&first, &second].map(|page| page.sync().reloaded().letters()), ["abx", "abyz"]);
}

#[test]
fn a_tab_that_is_reloaded_as_soon_as_it_has_forked_keeps_its_own_game() {
    let first = Page::with("ab");
    let second = first.another_tab();
    first.play("x");
    second.client.tab.shown.replace(Some(second.id().to_string()));
    assert_eq!(second.play("y").client.warnings(), [StorageWarning::Forked]);
    assert!(first.autosave.is_resumable() && !second.autosave.is_resumable());
    let mut reload = request(Slot::Any, "");
    reload.last_shown = second.client.tab.shown.take();
    assert_eq!(Page::at(second.client.reloaded(), &reload).letters(), "aby");
}

#[test]
fn two_tabs_that_save_at_once_keep_both_moves_however_their_requests_interleave() {
    for schedule in 0..256_u32 {
        let first = Page::with("ab");
        let pages = [first.another_tab(), first];
        pages[0].add('x').begin(Task::Save);
        pages[1].add('y').begin(Task::Save);
        for turn in 0..8 {
            pages[(schedule >> turn & 1) as usize].client.tab.step();
        }
        let letters = pages.each_ref().map(|page| page.run(Task::Save).sync().letters());
        assert_eq!(
            (pages[0].stored(), letters),
            (vec!["abx".into(), "aby".into()], ["abx".into(), "aby".into()]),
            "{schedule}"
        );
    }
}

#[test]
fn two_tabs_that_come_to_the_same_state_do_not_fork() {
    let first = Page::with("ab");
    let second = first.another_tab();
    first.play("c");
    second.play("c").sync().play("d");
    assert_eq!((first.stored(), second.client.warnings()), (vec!["abcd".into()], vec![]));
}

#[test]
fn a_move_made_while_the_store_is_being_read_is_not_undone_by_following() {
    let first = Page::with("ab");
    first.another_tab().play("y");
    finish(first.client.library.hear(StoreEvent::Changed));
    let mut sync = pin!(first.autosave.run(Task::Hear(StoreEvent::Changed), &first));
    assert!(step(sync.as_mut()).is_pending());
    first.add('x');
    finish(sync);
    assert_eq!((first.run(Task::Save).letters(), first.stored()), ("abx".into(), vec!["abx".into(), "aby".into()]));
}

#[test]
fn a_move_made_at_any_point_of_the_last_ones_write_is_saved_after_it() {
    for steps in 0..6 {
        let page = Page::with("ab");
        page.add('c').begin(Task::Save);
        for _ in 0..steps {
            page.client.tab.step();
        }
        assert_eq!((page.play("d").stored(), page.client.warnings()), (vec!["abcd".into()], vec![]), "{steps}");
    }
}

#[test]
fn a_move_made_while_the_next_game_is_being_opened_is_kept_in_the_game_it_was_made_in() {
    for waits in 1.. {
        let page = Page::with("ab");
        let mut navigation = pin!(page.autosave.run(Task::Navigate(request(Slot::Any, "word=xy")), &page));
        if (0..waits).any(|_| step(navigation.as_mut()).is_ready()) {
            assert!(waits > 1);
            break;
        }
        page.play("c");
        finish(navigation);
        assert_eq!(page.run(Task::Save).stored(), ["abc", "xy"], "after {waits} waits");
        assert_eq!(page.reloaded().letters(), "xy", "after {waits} waits");
    }
}

#[test]
fn a_second_tab_shows_the_clock_that_runs_in_the_first_and_its_leaving_does_not_stop_it() {
    let first = Page::with("ab");
    first.client.tab.now.set(4000);
    let second = first.another_tab();
    second.listen_to(&first.listen_to(&second.client).client);
    assert_eq!(second.word().stopwatch.elapsed(5000), 5000);

    second.run(Task::PageClosing);
    assert_eq!(first.listen_to(&second.client).word().stopwatch.elapsed(9000), 9000);

    let third = first.another_tab();
    third.listen_to(&first.listen_to(&third.client).client);
    first.act(Action::Pause).run(Task::Save);
    assert!(!third.listen_to(&first.client).word().stopwatch.is_running());
    assert_eq!(first.stored(), ["ab"]);
}

#[test]
fn a_clocks_reading_never_forks_a_game_nor_makes_another_tabs_move_fork() {
    let first = Page::with("ab");
    let second = first.another_tab();
    first.client.tab.now.set(4000);
    assert!(first.run(Task::PageHidden).word().stopwatch.is_running());
    assert_eq!(first.reloaded().word().stopwatch.banked(), 4000);

    second.play("c");
    first.client.tab.is_hidden.set(true);
    first.act(Action::Pause).run(Task::Save).run(Task::PageClosing);
    assert_eq!(
        (first.stored(), first.client.warnings(), second.client.warnings()),
        (vec!["abc".into()], vec![], vec![])
    );
}

#[test]
fn a_game_whose_save_is_cleared_is_saved_again() {
    let page = Page::with("ab");
    page.client.store.stored.take();
    assert_eq!(page.sync().another_tab().letters(), "ab");

    page.client.store.stored.take();
    page.client.library.set_closing(true);
    assert_eq!(page.begin(Task::Hear(StoreEvent::Lost)).reloaded().letters(), "ab", "with no time to read the store");
}
