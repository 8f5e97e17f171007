//! Editing collections, and keeping their notes with their games.

use std::task::Poll;

use caselle::base::random::Random;
use caselle::chess::collection::{ROWS_ON_A_PAGE, Refusal, Task, Toward, item_of};
use caselle::chess::rules::{GameTree, PieceLetters, Position};
use caselle::saves::collections::{Edit, Fault, Item, Order, Step};
use caselle::saves::deletion;
use caselle::saves::document::Unreadable;
use caselle::saves::job::StoreJob;
use caselle::saves::store::StoreError;

use crate::memory::{finish, step};
use crate::shelf::{Club, Files, numbered, stored};

const IDS: [&str; 2] = ["a", "b"];

fn item(name: &str) -> Item {
    Item { name: name.into(), ..item_of(GameTree::new(Position::start())) }
}

/// Each item's number and name.
fn rows(club: &Club, id: &str) -> Vec<(u32, String)> {
    let pages = club.list(stored(id), "", "", 0).count.div_ceil(ROWS_ON_A_PAGE);
    (0..pages).flat_map(|page| club.list(stored(id), "", "", page).rows).map(|row| (row.number, row.name)).collect()
}

fn names(club: &Club) -> [Vec<String>; 2] {
    IDS.map(|id| rows(club, id).into_iter().map(|row| row.1).collect())
}

#[test]
fn edits_and_their_undoing_agree_with_a_plain_list() {
    for seed in 0..6 {
        let (club, mut random) = (Club::new(), Random::new(seed));
        club.keep("a", &numbered(0..104)).unwrap();
        club.keep("b", &numbered(200..298)).unwrap();
        let (mut model, mut history) = (names(&club), Vec::new());
        for turn in 0..40 {
            let (side, before, name) = (random.index(2), model.clone(), format!("new{turn}x"));
            let (index, place) = (random.index(model[side].len()), random.index(model[side].len()));
            let number = rows(&club, IDS[side])[index].0;
            let step = match random.below(6) {
                0 => {
                    model[side].extend([name.clone(), String::new()]);
                    Step::Append(vec![item(&name), item("")])
                }
                1 => {
                    model[side].remove(index);
                    Step::Remove(Order::of([number]))
                }
                2 => {
                    model[side][index].clone_from(&name);
                    Step::RenameItem { number, name: name.clone() }
                }
                3 => {
                    let moved = model[side].remove(index);
                    model[side].insert(place, moved);
                    Step::Reorder { number, place: place as u32 }
                }
                4 => {
                    let moved = model[side].remove(index);
                    model[1 - side].push(moved);
                    Step::Move { number, to: IDS[1 - side].into(), back: None }
                }
                _ => Step::Fold,
            };
            history.push((club.edit(IDS[side], step), before));
            assert_eq!(names(&club), model, "seed {seed}, turn {turn}");
            assert_eq!(club.search(IDS[side], &name).len(), usize::from(model[side].contains(&name)));
        }
        for (inverse, before) in history.into_iter().rev() {
            club.run(Task::Undo(inverse)).unwrap();
            assert_eq!(names(&club), before, "seed {seed}");
        }
    }
}

#[test]
fn two_tabs_that_edit_at_once_lose_nothing() {
    for seed in 0..30 {
        let (club, mut random, mut files) = (Club::new(), Random::new(seed), <[Files; 3]>::default());
        club.keep("a", &numbered(0..3)).unwrap();
        let mut steps =
            [Step::Append(vec![item("x")]), Step::Append(vec![item("x")]), Step::Remove(Order::of([1]))].into_iter();
        let job = |files| {
            club.job(Task::Edit(Edit { id: "a".into(), step: steps.next().unwrap() })).perform(
                Vec::new(),
                &*club.0.store,
                files,
            )
        };
        let mut jobs: Vec<_> = files.iter_mut().map(|files| files as _).map(job).collect();
        while !jobs.is_empty() {
            let index = random.index(jobs.len());
            if let Poll::Ready(answer) = step(jobs[index].as_mut()) {
                answer.unwrap();
                drop(jobs.remove(index));
            }
        }
        assert_eq!(rows(&club, "a"), [(0, "g0"), (2, "g2"), (3, "x"), (4, "x")].map(|row| (row.0, row.1.into())));
    }
}

#[test]
fn a_full_store_keeps_none_of_a_file_and_still_exports_the_latest_notes() {
    let club = Club::new();
    club.keep("a", &numbered(0..2)).unwrap();
    let before = club.0.store.starting_with("");
    club.0.store.quota.set(Some(club.0.store.used() + 10));
    let full = Refusal::Fault(Fault::Store(StoreError::Full));
    assert_eq!(club.keep("b", &numbered(0..300)), Err(full.clone()));
    let add = Task::KeepFile { id: "a".into(), name: None, own: PieceLetters::English };
    assert_eq!(club.run_with(add, &numbered(0..300)), Err(full));
    club.comment("a", 1, "only in memory so far");
    assert!(club.export(stored("a")).contains("{ only in memory so far }"));
    assert_eq!(club.0.store.starting_with(""), before);
}

#[test]
fn only_an_edited_game_is_listed_and_its_notes_outlast_its_save() {
    let club = Club::new();
    club.keep("a", &numbered(0..3)).unwrap();
    assert_eq!(club.open("a", 0, Toward::Next, "").unwrap().0, "in-a-1");
    assert_eq!(club.open("a", 2, Toward::Next, "").err(), Some(Refusal::NoOtherGame));
    assert_eq!(club.0.rows().len(), 0);
    club.comment("a", 1, "Zugzwang");
    assert_eq!(club.search("a", "zugzwang"), ["g1"]);
    finish(deletion::delete(&club.0.library, &club.0.rows()[0])).unwrap();
    assert_eq!(club.open("a", 2, Toward::Previous, "").unwrap().1.notes().comment, "Zugzwang");
}

#[test]
fn notes_go_with_a_game_that_is_moved_edited_and_moved_back() {
    let club = Club::new();
    club.keep("a", &numbered(0..2)).unwrap();
    club.keep("b", &numbered(5..6)).unwrap();
    club.comment("a", 0, "first");
    let back = club.edit("a", Step::Move { number: 0, to: "b".into(), back: None });
    assert_eq!(club.search("b", "first"), ["g0"]);
    club.comment("b", 1, "second");
    club.run(Task::Undo(back)).unwrap();
    assert_eq!(names(&club), [vec!["g0", "g1"], vec!["g5"]]);
    assert_eq!(club.search("a", "second"), ["g0"]);
}

#[test]
fn only_a_collection_in_the_bin_is_deleted_and_it_leaves_no_key() {
    let club = Club::new();
    club.keep("a", &numbered(0..250)).unwrap();
    assert_eq!(club.run(Task::Destroy("a".into())), Err(Fault::Gone.into()));
    club.edit("a", Step::Bin(true));
    club.run(Task::Destroy("a".into())).unwrap();
    assert_eq!(club.0.store.starting_with(""), []);
}

#[test]
fn the_list_has_every_collection_however_many_pages_they_have() {
    let club = Club::new();
    let ids: Vec<String> = (100..330).map(|number| format!("c{number}")).collect();
    for id in &ids {
        club.edit(id, Step::Create { name: id.clone(), items: Vec::new() });
    }
    (0..2000).for_each(|page| club.0.store.set(&format!("caselle.collection.chess.c310.{page}"), ""));
    club.0.store.reads.set(0);
    assert_eq!(club.ids(), ids);
    assert!(club.0.store.reads.get() < 1000);
}

#[test]
fn a_damaged_head_is_refused_and_left_alone() {
    for order in ["[[0,4000000000]]", "[[0,2],[1,1]]", "[[7,1]]", "[[4294967295,2]]"] {
        let club = Club::new();
        let head = format!(r#"{{"version":2,"data":{{"name":"","order":{order},"next":3,"bytes":0,"binned":false}}}}"#);
        club.0.store.set("caselle.collection.chess.a", &head);
        let rename = Task::Edit(Edit { id: "a".into(), step: Step::Rename("x".into()) });
        assert_eq!(club.run(rename), Err(Fault::Unreadable(Unreadable::Damaged).into()), "{order}");
        assert_eq!(club.0.store.commits.get(), 0);
    }
}
