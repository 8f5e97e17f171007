use caselle::backup::{Answer, BackupJob, Merge, ReadError, Tally};
use caselle::base::job::Job;
use caselle::base::random::Random;
use caselle::saves::store::Stored;

use crate::memory::Memory;

/// A real export, which holds a sample of every stored format. Every later release must open it whole.
const VERSION_1: &str = include_str!("../samples/backup-1.json");

fn run(store: &Memory, file: Option<&[u8]>) -> Answer {
    BackupJob { stored: store.entries(), file: file.map(<[u8]>::to_vec) }.run(&mut drop)
}

fn import(store: &Memory, file: &str) -> Merge {
    let answer = run(store, Some(file.as_bytes()));
    let Answer::Merged(merge) = answer else { panic!("{answer:?}") };
    store.set_all(&merge.writes);
    merge
}

fn export(store: &Memory) -> String {
    let Answer::Exported(file) = run(store, None) else { panic!("not exported") };
    file
}

fn refusal(file: &str) -> ReadError {
    let answer = run(&Memory::default(), Some(file.as_bytes()));
    let Answer::Refused(refused) = answer else { panic!("{answer:?}") };
    refused
}

fn filled() -> Memory {
    let store = Memory::default();
    import(&store, VERSION_1);
    store
}

fn starting_with(store: &Memory, prefix: &str) -> Vec<Stored> {
    store.entries().into_iter().filter(|entry| entry.0.starts_with(prefix)).collect()
}

#[test]
fn the_first_format_opens_whole() {
    let as_values = |file: &str| {
        let mut entries =
            serde_json::from_str::<serde_json::Value>(file).unwrap()["entries"].as_array().unwrap().clone();
        entries.sort_by_key(|entry| entry["key"].to_string());
        entries
    };
    assert_eq!(as_values(&export(&filled())), as_values(VERSION_1));
}

#[test]
fn importing_again_adds_nothing_however_the_file_was_saved() {
    let pretty = serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(VERSION_1).unwrap()).unwrap();
    let merge = import(&filled(), &format!("\u{feff}{}", pretty.replace('\n', "\r\n")));
    assert_eq!((merge.writes, merge.other_settings, merge.tally), (vec![], vec![], Tally::default()));
}

#[test]
fn a_game_with_other_moves_is_added_once_beside_ours() {
    let store = filled();
    let chess = starting_with(&store, "caselle.game.chess.");
    store.set(&chess[0].0, &chess[1].1);
    let before = starting_with(&store, "caselle.game.").len();
    assert_eq!(import(&store, VERSION_1).tally, Tally { games: 1, copies: 1, ..Tally::default() });
    assert_eq!(import(&store, VERSION_1).tally, Tally::default());
    assert_eq!(
        (starting_with(&store, "caselle.game.").len(), store.text(&chess[0].0)),
        (before + 1, Some(chess[1].1.clone()))
    );
}

#[test]
fn records_unite_and_our_settings_stay() {
    let store = Memory::default();
    let settings = r#"{"version":1,"data":{"theme":"contrast"}}"#;
    store.set("caselle.settings.app", settings);
    store.set("caselle.daily.maze", r#"{"version":1,"data":[1]}"#);
    let merge = import(&store, VERSION_1);
    assert_eq!(store.text("caselle.settings.app").unwrap(), settings);
    assert_eq!(merge.other_settings, starting_with(&filled(), "caselle.settings.app"));
    assert_eq!(store.text("caselle.daily.maze").unwrap(), r#"{"version":1,"data":[1,20878]}"#);
}

#[test]
fn what_cannot_be_read_travels_untouched() {
    let (here, there) = (Memory::default(), Memory::default());
    here.set("caselle.game.maze.a", r#"{"version":9,"moves":"?"}"#);
    here.set("caselle.aside.daily.maze.1", "{ not json");
    import(&there, &export(&here));
    assert_eq!(there.entries(), here.entries());
}

#[test]
fn a_bad_file_is_refused_whole_with_its_reason() {
    assert_eq!(refusal("1. e4 e5"), ReadError::NotABackup);
    assert_eq!(refusal(&VERSION_1[..VERSION_1.len() - 5]), ReadError::CutShort);
    assert_eq!(refusal(r#"{"format":"caselle-backup","version":2}"#), ReadError::Newer);
    assert_eq!(refusal(&VERSION_1.replace(r#""value":{"version":1"#, r#""value":{"version":2"#)), ReadError::Newer);
    assert_eq!(refusal(&VERSION_1.replacen("\n{", "\n?", 1)), ReadError::DamagedAt { line: 2, column: 1 });
    assert!(matches!(
        refusal(&VERSION_1.replace(r#""game":{"#, r#""game":{},"was":{"#)),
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
        if let Answer::Merged(merge) = run(&store, Some(&file)) {
            store.set_all(&merge.writes);
            assert!(export(&store).ends_with("\"aside\":[]}\n"));
            accepted += 1;
        }
    }
    assert!((100..1400).contains(&accepted), "{accepted}");
}
