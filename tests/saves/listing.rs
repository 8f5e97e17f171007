//! Listing, searching and deleting the recent games.

use caselle::base::game::Slug;
use caselle::saves::autosave::Task;
use caselle::saves::deletion;
use caselle::saves::index::Group;
use caselle::saves::listing::{Filter, Found, Listing};

use crate::memory::{Client, SLUG, finish};
use crate::page::Page;

fn find(client: &Client, group: Group, filter: &Filter, limit: usize) -> Found {
    let listing = Listing::new(client.library.clone(), Box::new(|summary| summary.title.to_owned()));
    finish(listing.find(group, filter, limit, &|| true)).unwrap()
}

fn titles(client: &Client, group: Group, search: &str) -> Vec<String> {
    let found = find(client, group, &Filter { search: search.into(), slug: Some(SLUG) }, 20);
    found.rows.iter().map(|row| client.title_of(&row.key)).collect()
}

fn with_games(words: impl IntoIterator<Item = impl AsRef<str>>) -> Page {
    let page = Page::with("");
    for word in words {
        page.client.tab.now.update(|now| now + 1);
        page.start_new().play(word.as_ref());
    }
    page
}

#[test]
fn the_latest_come_first_with_their_thumbnails_and_no_game_is_read() {
    let page = with_games(["ab", "vwxyz", "cd"]);
    page.client.store.stored.borrow_mut().retain(|key, _| !key.starts_with("caselle.game."));
    assert_eq!(titles(&page.client, Group::Finished, ""), ["vwxyz"]);
    let found = find(&page.client, Group::Underway, &Filter::default(), 1);
    assert_eq!((&*found.rows[0].thumbnail, found.rows.len(), found.has_more), ("CD", 1, true));
    assert_eq!(
        find(&page.client, Group::Underway, &Filter { slug: Some(Slug("other")), ..Filter::default() }, 9).rows,
        []
    );
}

#[test]
fn of_two_games_saved_in_one_millisecond_the_later_comes_first() {
    let page = Page::with("ab");
    page.start_new().play("cd").start_new().play("ef");
    assert_eq!(titles(&page.client, Group::Underway, ""), ["ef", "cd", "ab"]);
}

#[test]
fn a_search_has_every_word_as_it_would_be_typed_and_reaches_the_oldest_game() {
    let page = with_games(["Ёж 1–0.".to_owned()].into_iter().chain((0..150).map(|number| format!("{number:05}"))));
    assert_eq!(titles(&page.client, Group::Finished, "1-0  ёЖ"), ["Ёж 1–0."]);
    assert_eq!(titles(&page.client, Group::Finished, "Ёж · 1–0"), ["Ёж 1–0."]);
    assert_eq!(titles(&page.client, Group::Finished, "ёж 2"), [""; 0]);
}

#[test]
fn a_game_that_the_store_has_refused_is_listed_once_as_it_is_now() {
    let page = with_games(["ab", "cd"]);
    page.client.store.quota.set(Some(0));
    page.play("efg");
    assert_eq!([Group::Underway, Group::Finished].map(|group| titles(&page.client, group, "")), [["ab"], ["cdefg"]]);
}

#[test]
fn a_deleted_game_stays_gone_though_it_is_open_with_its_clock_running_until_that_is_undone() {
    let page = with_games(["ab"]);
    let (before, other) = (page.client.store.starting_with("index."), page.client.another_tab());
    let deleted = finish(deletion::delete(&other.library, &other.rows()[0])).unwrap();
    page.client.tab.now.set(5000);
    assert_eq!(page.listen_to(&other).run(Task::PageClosing).letters(), "");
    assert_eq!((page.stored().len(), page.client.store.starting_with("caselle.game.").len()), (0, 1));

    deletion::undo(&other.library, deleted);
    other.tab.settle();
    assert!(before.iter().all(|(key, text)| other.store.text(key).as_ref() == Some(text)));
    assert_eq!(page.stored(), ["ab"]);
}
