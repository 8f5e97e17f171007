//! Which game an address opens, and what becomes of the last.

use caselle::base::calendar::Day;
use caselle::saves::autosave::Task;
use caselle::saves::key::Slot;
use caselle::saves::opening::RouteRequest;
use caselle::saves::tab::{Notice, StorageWarning};
use caselle::saves::{deletion, results};

use crate::memory::{SLUG, finish};
use crate::page::{Page, request};
use crate::word_game::Action;

const TODAY: Slot = Slot::Daily(Day(7));

fn on_day_7() -> Page {
    let page = Page::with("zz");
    page.client.tab.day.set(7);
    page
}

/// Those solved on their day, and those solved later.
fn days(page: &Page) -> [Vec<Day>; 2] {
    let library = &page.client.library;
    [finish(results::solved_days(library, SLUG)), finish(results::late_days(library, SLUG))]
}

#[test]
fn only_an_untouched_game_is_dropped() {
    let saves = |page: &Page| page.start_new().client.store.starting_with("caselle.game.").len();
    assert_eq!([saves(&Page::with("")), saves(&Page::with("a"))], [1, 2]);
    assert_eq!(saves(Page::with("a").act(Action::TakeBack).run(Task::Save)), 2, "it was listed");
    let page = Page::with("");
    page.another_tab().play("b");
    assert_eq!(saves(&page), 2, "another tab has played in it");
}

#[test]
fn a_bad_link_is_explained_and_leaves_the_game_in_progress() {
    let linked = Page::at(on_day_7().client.reloaded(), &request(Slot::Any, "word="));
    linked.go(Slot::Any, "resume=gone").go(TODAY, "date=1970-01-09").go(TODAY, "date=1970-02-30");
    assert_eq!(linked.letters(), "zz");
    assert_eq!(linked.client.tab.notices.borrow()[0], Notice::BadLink("no word".into()));
    assert_eq!(
        linked.client.warnings(),
        [StorageWarning::NoSuchSave, StorageWarning::BadDate, StorageWarning::BadDate]
    );
}

#[test]
fn a_daily_route_resumes_its_own_game_and_a_win_counts_once() {
    let page = on_day_7();
    page.go(TODAY, "").play("ab").go(Slot::Any, "new=1");
    page.go(TODAY, "").play("cde").reloaded().run(Task::Save);
    assert_eq!(page.stored(), ["abcde", "zz"]);
    assert_eq!(finish(results::read(&page.client.library, SLUG, "five")).0.len(), 1);
    assert_eq!(days(&page), [vec![Day(7)], vec![]]);
}

#[test]
fn a_solved_route_shows_its_result_until_it_is_chosen_again() {
    for slot in [TODAY, Slot::Classic] {
        let page = on_day_7();
        page.go(slot, "").play("abcde");
        let page = Page::at(page.client.reloaded(), &request(slot, ""));
        assert_eq!(page.letters(), "abcde");
        page.run(Task::Navigate(RouteRequest { starts_again: true, ..request(slot, "") }));
        assert_eq!((page.letters(), page.word().is_second_try), (String::new(), slot == TODAY));
        assert_eq!(page.stored(), ["abcde", "zz"]);
    }
}

#[test]
fn a_past_day_adds_nothing_to_the_streak_nor_does_one_finished_after_midnight() {
    let page = on_day_7();
    page.go(TODAY, "date=1970-01-03").play("abcde").go(TODAY, "").play("abcd");
    page.client.tab.day.set(8);
    assert_eq!(days(page.play("e")), [vec![], vec![Day(2), Day(7)]]);
}

#[test]
fn another_try_at_a_daily_is_a_game_of_its_own_on_the_same_day() {
    let page = on_day_7();
    page.go(TODAY, "").play("ab").start_new().play("vwxyz");
    assert_eq!((page.stored().len(), days(&page)), (3, [vec![Day(7)], vec![]]));
}

#[test]
fn an_unfinished_daily_that_the_next_days_replaces_is_kept_and_named() {
    let page = on_day_7();
    page.go(TODAY, "").play("ab").client.tab.day.set(8);
    let page = Page::at(page.client.reloaded(), &request(Slot::Daily(Day(8)), ""));
    assert_eq!((page.letters(), page.stored().len()), (String::new(), 2));
    assert_eq!(page.client.warnings(), [StorageWarning::EarlierDaily(Day(7))]);
}

#[test]
fn back_returns_to_the_game_that_was_shown_there() {
    let page = on_day_7();
    let last_shown = Some(page.id().to_string());
    page.go(TODAY, "").play("a").run(Task::Navigate(RouteRequest { last_shown, ..request(Slot::Any, "") }));
    assert_eq!(page.letters(), "zz");
}

#[test]
fn a_board_is_a_second_try_even_after_the_first_is_deleted() {
    let page = Page::with("ab");
    finish(deletion::delete(&page.client.library, &page.client.rows()[0])).unwrap();
    assert!(page.listen_to(&page.client).go(TODAY, "").word().is_second_try);
    assert!(!Page::with("").go(TODAY, "").word().is_second_try);
}

#[test]
fn a_resumed_game_learns_of_a_try_that_was_played_since() {
    let is_second_try_after = |letters: &str| {
        let page = Page::with("ab");
        let resume = format!("resume={}", page.id());
        page.client.tab.now.update(|now| now + 1000);
        page.start_new().play(letters).go(Slot::Any, &resume);
        assert_eq!(page.letters(), "ab");
        page.word().is_second_try
    };
    assert_eq!(["", "v", "vwxyz"].map(is_second_try_after), [false, true, true]);
}

#[test]
fn a_time_to_beat_stays_in_the_tab_and_out_of_the_store() {
    let page = on_day_7();
    page.go(TODAY, "beat=987654");
    assert_eq!(page.client.tab.time_to_beat.take().map(|(_, time)| time), Some(987_654));
    page.play("abcde");
    assert!(!format!("{:?}", page.client.store.starting_with("")).contains("987654"));
    page.go(Slot::Any, "new=1&beat=soon").go(Slot::Any, "resume=gone&beat=5");
    assert_eq!((page.letters().as_str(), page.client.tab.time_to_beat.take()), ("abcde", None));
    assert_eq!(page.client.warnings(), [StorageWarning::BadTimeToBeat, StorageWarning::NoSuchSave]);
}
