//! Export, import and the migration from format 1.

use std::rc::Rc;

use caselle::backup::{Answer, BackupJob, Merge, ReadError, Restorer, Tally};
use caselle::base::random::Random;
use caselle::saves::autosave::Task;
use caselle::saves::batch::Batch;
use caselle::saves::document;
use caselle::saves::index::{self, Group};
use caselle::saves::key::Key;
use caselle::saves::save::Save;
use caselle::saves::store::{StoreError, Stored};
use caselle::shell::games::{RESTORERS, SLUGS};
use serde_json::{Value, json};

use crate::memory::{Client, Memory, finish};
use crate::page::Page;
use crate::shelf::Files;
use crate::word_game::{Action, Word};

/// Real exports, which hold a sample of every stored format. Every later release must open them whole.
const VERSION_1: &str = include_str!("../samples/backup-1.json");
const VERSION_2: &str = include_str!("../samples/backup-2.json");
const WITH_FACTS: &str = include_str!("../samples/backup-2-facts.json");
const WITH_LESSONS: &str = include_str!("../samples/backup-2-mines.json");
const WITH_SHAPES: &str = include_str!("../samples/backup-2-shapes.json");
const WITH_EXERCISES: &str = include_str!("../samples/backup-2-exercises.json");

/// With the real games, or with the word game if that is what it holds.
fn run(store: &Memory, job: BackupJob, file: &[u8]) -> (Answer, Vec<String>) {
    let has_words = store.text("caselle.current.word").is_some() || file.windows(6).any(|bytes| bytes == b".word.");
    let (restorers, mut files) = (if has_words { &[Restorer::of::<Word>()] } else { RESTORERS }, Files::default());
    (finish(job.run(file.to_vec(), store, restorers, &mut files)), files.ended)
}

fn merged((answer, _): (Answer, Vec<String>)) -> Merge {
    let Answer::Merged(merge) = answer else { panic!("{answer:?}") };
    merge
}

fn import(store: &Memory, file: &str) -> Merge {
    merged(run(store, BackupJob::Import, file.as_bytes()))
}

fn migrate(store: &Memory, values: &[Stored]) -> Merge {
    merged(run(store, BackupJob::Migrate(values.to_vec()), &[]))
}

fn export(store: &Memory) -> String {
    let (answer, files) = run(store, BackupJob::Export(Vec::new()), &[]);
    assert!(matches!(answer, Answer::Exported { is_whole: true }));
    <[String; 1]>::try_from(files).unwrap().concat()
}

fn refusal(file: impl AsRef<[u8]>) -> ReadError {
    let store = Memory::default();
    let (answer, _) = run(&store, BackupJob::Import, file.as_ref());
    let Answer::Refused(refused) = answer else { panic!("{answer:?}") };
    assert_eq!(store.commits.get(), 0);
    refused
}

fn filled() -> Memory {
    let store = Memory::default();
    import(&store, VERSION_1);
    store
}

fn values_in(file: &str) -> Vec<Stored> {
    let file: Value = serde_json::from_str(file).unwrap();
    let entries = file["entries"].as_array().unwrap().iter();
    entries.map(|entry| (entry["key"].as_str().unwrap().to_owned(), entry["value"].to_string())).collect()
}

/// What a file says, without what belongs to one store: a result's bucket, and what a save derives.
fn facts(file: &str) -> Vec<(String, Value)> {
    let facts = values_in(file).into_iter().map(|(key, text)| {
        let mut data = serde_json::from_str::<Value>(&text).unwrap()["data"].take();
        if let Some(save) = data.as_object_mut() {
            save.retain(|name, _| !["writer", "board", "running", "title"].contains(&name.as_str()));
        }
        (key.split('.').take(4).collect::<Vec<_>>().join("."), data)
    });
    let mut facts: Vec<_> = facts.collect();
    facts.sort_by_key(|fact| format!("{fact:?}"));
    facts
}

#[test]
fn every_format_opens_whole() {
    for file in [VERSION_1, VERSION_2, WITH_FACTS, WITH_LESSONS, WITH_EXERCISES, WITH_SHAPES] {
        let store = Rc::new(Memory::default());
        let games = import(&store, file).tally.games;
        assert_eq!(facts(&export(&store)), facts(file));
        assert_eq!(Client::on(&store, SLUGS).rows().len(), games as usize);
        assert!(games > 5 && store.starting_with(Group::Underway.prefix()).iter().all(|row| !row.1.is_empty()));
    }
}

#[test]
fn a_title_in_words_becomes_facts_in_an_import_and_in_the_store() {
    let whole = Rc::new(Memory::default());
    import(&whole, VERSION_2);
    assert_eq!(export(&whole), WITH_FACTS);
    let titles = Client::on(&whole, SLUGS).titles();
    for facts in ["\t\t*\t3\t", "custom\thex\t6\t6\tunderway\t4\t", "beginner\t\t9\t9\t10\tunderway\t10\t"] {
        assert!(titles.iter().any(|title| title == facts), "{facts:?} in {titles:?}");
    }

    let store = Rc::new(Memory::default());
    import(&store, VERSION_2);
    for (key, text) in values_in(VERSION_2) {
        let Some(Key::Game(slug, id)) = Key::parse(&key, SLUGS) else { continue };
        let (save, mut batch): (Save, _) = (document::decode(&store.text(&key).unwrap()).unwrap(), Batch::new(&*store));
        let in_words = Save { title: document::decode::<Save>(&text).unwrap().title, ..save.clone() };
        index::write(&mut batch, slug, id, Some(&save), &in_words, "");
        finish(batch.commit()).unwrap();
    }
    assert!(Client::on(&store, SLUGS).titles().contains(&"Beginner, lost".into()));
    assert_eq!(merged(run(&store, BackupJob::Retitle, &[])).stopped, None);
    assert!(store.stored == whole.stored);
}

#[test]
fn importing_again_adds_nothing_however_the_file_was_saved() {
    let pretty = serde_json::to_string_pretty(&serde_json::from_str::<Value>(VERSION_1).unwrap()).unwrap();
    let store = filled();
    let commits = store.commits.get();
    let merge = import(&store, &format!("\u{feff}{}", pretty.replace('\n', "\r\n")));
    assert_eq!((store.commits.get(), merge.other_settings, merge.tally), (commits, vec![], Tally::default()));
}

#[test]
fn a_later_state_updates_a_game_an_earlier_adds_nothing_and_other_moves_make_one_copy() {
    let here = Page::with("a");
    let (store, earlier) = (&here.client.store, export(&here.client.store));
    let elsewhere = Client::default();
    import(&elsewhere.store, &earlier);
    let elsewhere = Page::open(elsewhere);
    let played = |letters| export(&elsewhere.play(letters).client.store);

    assert_eq!(import(store, &played("b")).tally, Tally { continued: 1, ..Tally::default() });
    assert_eq!(import(store, &earlier).tally, Tally::default());
    assert_eq!(here.sync().play("x").stored(), ["abx"]);

    assert_eq!(import(store, &played("c")).tally, Tally { games: 1, copies: 1, ..Tally::default() });
    assert_eq!(import(store, &played("d")).tally, Tally { continued: 1, ..Tally::default() });
    assert_eq!((here.stored(), here.reloaded().letters()), (vec!["abcd".into(), "abx".into()], "abx".into()));
}

#[test]
fn a_move_that_was_taken_back_stays_so_whichever_way_a_backup_goes() {
    let here = Page::with("abc");
    let (store, earlier) = (&here.client.store, export(&here.client.store));
    let here = here.reloaded();
    here.act(Action::TakeBack).play("x").act(Action::TakeBack).run(Task::Save);
    assert_eq!((import(store, &earlier).tally, here.stored()), (Tally::default(), vec!["ab".into()]));

    let elsewhere = Client::default();
    import(&elsewhere.store, &export(store));
    let elsewhere = Page::open(elsewhere);
    import(store, &export(&elsewhere.act(Action::TakeBack).play("yz").client.store));
    assert_eq!((here.sync().letters(), here.stored()), ("ayz".into(), vec!["ayz".into()]));
}

#[test]
fn an_old_tabs_writes_replace_each_other_but_never_a_move_made_here() {
    let client = Client::default();
    client.store.set("caselle.current.word", r#"{"version":2,"data":"a"}"#);
    let old_tab_writes = |revision: u32, word: &str| {
        let save = json!({"revision": revision, "updated": 1, "stage": "begun", "title": word, "game": [word, 0]});
        migrate(&client.store, &[("caselle.game.word.a".into(), json!({"version": 1, "data": save}).to_string())]);
        client.titles()
    };
    assert_eq!([old_tab_writes(1, "ab"), old_tab_writes(3, "ax"), old_tab_writes(2, "a")], [["ab"], ["ax"], ["ax"]]);
    Page::open(client.clone()).play("y");
    assert_eq!([old_tab_writes(9, "axz"), old_tab_writes(11, "axw")], [["axy", "axz"], ["axw", "axy"]]);
}

#[test]
fn what_the_store_has_refused_is_in_the_backup() {
    let page = Page::with("ab");
    page.client.store.is_blocked.set(true);
    let unsaved = page.play("cde").client.library.unsaved("caselle.");
    for is_blocked in [true, false] {
        page.client.store.is_blocked.set(is_blocked);
        let (answer, files) = run(&page.client.store, BackupJob::Export(unsaved.clone()), &[]);
        assert!(matches!(answer, Answer::Exported { is_whole } if is_whole != is_blocked));
        let there = Client::default();
        assert_eq!((import(&there.store, &files[0]).tally.results, there.titles()), (1, vec!["abcde".into()]));
    }
}

#[test]
fn an_export_too_large_for_one_file_goes_on_in_the_next() {
    let (here, there) = (Memory::default(), Memory::default());
    for number in 0..3 {
        here.set(&format!("caselle.aside.{number}"), &"x".repeat(51 << 20));
    }
    let (_, files) = run(&here, BackupJob::Export(Vec::new()), &[]);
    assert_eq!(files.iter().map(|file| import(&there, file).tally.set_aside).collect::<Vec<_>>(), [2, 1]);
}

#[test]
fn records_unite_and_our_settings_stay() {
    let store = Memory::default();
    let settings = r#"{"version":2,"data":{"theme":"contrast"}}"#;
    store.set("caselle.settings.app", settings);
    store.set("caselle.daily.maze", r#"{"version":2,"data":[1]}"#);
    let merge = import(&store, VERSION_1);
    assert_eq!(store.text("caselle.settings.app").unwrap(), settings);
    assert_eq!(merge.other_settings, filled().starting_with("caselle.settings.app"));
    assert_eq!(store.text("caselle.daily.maze").unwrap(), r#"{"version":2,"data":[1,20878]}"#);
}

#[test]
fn what_cannot_be_read_migrates_and_travels_untouched() {
    let unreadable = [
        ("caselle.aside.daily.maze.1", "{ not json"),
        ("caselle.game.go.a", r#"{"version":1,"data":"of a game that is not here"}"#),
        ("caselle.game.maze.a", r#"{"version":9,"moves":"?"}"#),
    ];
    let (here, there) = (Memory::default(), Memory::default());
    let values = unreadable.map(|(key, text)| (key.to_owned(), text.to_owned()));
    assert_eq!(migrate(&here, &values).tally, Tally { set_aside: 3, has_newer: true, ..Tally::default() });
    import(&there, &export(&here));
    assert_eq!(
        (there.starting_with("caselle."), there.starting_with(Group::SetAside.prefix()).len()),
        (values.into(), 1)
    );

    migrate(&here, &[("caselle.daily.maze".into(), "[".into()), ("caselle.game.maze.a".into(), "?".into())]);
    assert_eq!(here.starting_with("caselle.aside.").len(), 3);
    let other_game = json!({"format": "caselle-backup", "version": 2, "entries": [{"key": "caselle.game.go.b", "value": 1}], "aside": []});
    assert_eq!(import(&there, &other_game.to_string()).tally.set_aside, 1);
}

/// Several transactions' worth, with a level's results under one key as format 1 had them.
fn large_format_1() -> Vec<Stored> {
    let mut values = values_in(VERSION_1);
    let (key, text) = values[0].clone();
    values.extend((0..350).map(|copy| (format!("{key}-{copy}"), text.clone())));
    let results = (0..500).map(|id| json!({"id": id.to_string(), "when": id, "won": true, "time": 9, "moves": 9}));
    values.push((
        "caselle.results.maze.easy".into(),
        json!({"version": 1, "data": results.collect::<Value>()}).to_string(),
    ));
    values
}

#[test]
fn a_migration_that_stops_after_any_transaction_comes_to_the_same_when_it_is_run_again() {
    let (values, whole) = (large_format_1(), Memory::default());
    let tally = migrate(&whole, &values).tally;
    assert_eq!((tally.games, tally.results, whole.commits.get()), (357, 503, 5));
    for commits in 0..=whole.commits.get() {
        let store = Memory::default();
        store.last_commit.set(Some(commits));
        assert_eq!(migrate(&store, &values).stopped.is_some(), commits < whole.commits.get());
        store.last_commit.set(None);
        migrate(&store, &values);
        assert!(store.stored == whole.stored, "stopped after {commits}");
    }
}

#[test]
fn an_import_that_runs_out_of_room_says_how_far_it_got() {
    let (full, store) = (Memory::default(), Memory::default());
    migrate(&full, &large_format_1());
    store.quota.set(Some(full.used() / 2));
    let merge = import(&store, &export(&full));
    assert_eq!(merge.stopped, Some(StoreError::Full));
    assert!(merge.tally.games > 0 && merge.tally.games as usize == store.starting_with("caselle.game.").len());
}

#[test]
fn a_bad_file_is_refused_whole_with_its_reason() {
    assert_eq!(refusal("1. e4 e5"), ReadError::NotABackup);
    let utf16: Vec<_> = format!("\u{feff}{VERSION_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(
        merged(run(&Memory::default(), BackupJob::Import, &utf16)).tally,
        import(&Memory::default(), VERSION_1).tally
    );
    assert_eq!(refusal(&utf16[2..]), ReadError::NotText);
    assert_eq!(refusal(b"{\"format\":\"caselle-backup\",\"caf\xe9\":1}"), ReadError::NotText);
    assert_eq!(refusal(b"{\"format\":\"caselle-backup\",\"caf\xc3"), ReadError::CutShort);
    assert_eq!(refusal(&VERSION_1[..VERSION_1.len() - 5]), ReadError::CutShort);
    assert_eq!(refusal(r#"{"format":"caselle-backup","version":3}"#), ReadError::Newer);
    assert_eq!(refusal(VERSION_1.replace(r#""value":{"version":1"#, r#""value":{"version":3"#)), ReadError::Newer);
    assert_eq!(refusal(VERSION_1.replacen("\n{", "\n?", 1)), ReadError::DamagedAt { line: 2, column: 1 });
    assert!(matches!(
        refusal(VERSION_1.replace(r#""game":{"#, r#""game":{},"was":{"#)),
        ReadError::DamagedEntry { .. }
    ));
    let foreign = r#"{"format":"caselle-backup","version":1,"entries":[],"aside":[{"key":"other.app","text":""}]}"#;
    assert_eq!(refusal(foreign), ReadError::DamagedEntry { key: "other.app".into() });
}

#[test]
fn no_damage_panics_the_reader_and_whatever_it_accepts_can_be_exported() {
    let (mut random, mut accepted) = (Random::new(6), 0);
    for _ in 0..1500 {
        let mut file = VERSION_1.as_bytes().to_vec();
        let (at, other) = (random.index(file.len()), file[random.index(file.len())]);
        match random.below(4) {
            0 => file[at] = other,
            1 => drop(file.remove(at)),
            2 => drop(file.splice(at..at, *b"9999999999")),
            _ => file[at] = random.next_u32() as u8,
        }
        let store = Memory::default();
        if let (Answer::Merged(merge), _) = run(&store, BackupJob::Import, &file) {
            assert_eq!(import(&Memory::default(), &export(&store)).tally.set_aside, merge.tally.set_aside);
            accepted += 1;
        }
    }
    assert!((100..1400).contains(&accepted), "{accepted}");
}
