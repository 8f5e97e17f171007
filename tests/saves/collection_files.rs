//! Collections as PGN, in links and in backups, and searching them.

use caselle::backup::{self, BackupJob, ReadError, Tally};
use caselle::base::random::Random;
use caselle::chess::collection::{Answer, Kept, Refusal, Source, Task, Toward};
use caselle::chess::rules::pgn::ImportError;
use caselle::saves::collections::{Order, Step};
use caselle::saves::job::StoreJob;

use crate::memory::finish;
use crate::shelf::{Club, Files, numbered, stored};

const VARIANT: &str = "[White \"Ada\"]\n[Variant \"Crazyhouse\"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 1-0";
const MIXED: &str = r#"[Event "Città di Roma"]
[Date "1997.05.03"]
[White "Müller"]
[Black "Şahin"]
[Result "1/2-1/2"]
[ChapterName "draw"]

1. e4 e5 (1... c5 { A sharp choice } 2. Nf3) 2. Nf3 1/2-1/2

[ChapterName "fault"]

1. d4 d5 2. Ke3 Nf6 0-1

[ChapterName "mate"]
[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]

1. Ra8# 1-0

"#;

fn mixed() -> Club {
    let club = Club::new();
    assert_eq!(
        club.keep("a", &format!("{MIXED}{VARIANT}")),
        Ok(Kept { games: 4, cut: 1, unread: 1, first_faults: vec![2, 4] })
    );
    club
}

#[test]
fn an_export_has_all_of_every_game_and_can_be_kept_again() {
    let club = mixed();
    let file = club.export(stored("a"));
    for part in ["[ChapterName \"draw\"]", "{ A sharp choice }", "Ke3 Nf6 }", "1. Ra8# 1-0", VARIANT] {
        assert!(file.contains(part), "{part} in {file}");
    }
    assert_eq!(club.keep("b", &file), Ok(Kept { games: 4, cut: 0, unread: 1, first_faults: vec![4] }));
    assert_eq!(club.export(stored("b")), file);
    club.edit("a", Step::RenameItem { number: 3, name: "drops".into() });
    club.keep("c", &club.export(stored("a"))).unwrap();
    assert_eq!(club.search("c", ""), ["draw", "fault", "mate", "drops"]);
    assert_eq!(club.keep("d", "Dear all,"), Err(Refusal::File(ImportError::NoGame)));
}

#[test]
fn a_search_finds_words_and_positions() {
    let club = mixed();
    for words in ["muller – SAHIN", "citta", "1997.05", "½–½", "sharp", "draw"] {
        assert_eq!(club.search("a", words), ["draw"], "{words}");
    }
    assert_eq!(club.search("a", "0–1"), ["fault"]);
    assert_eq!(club.search("a", "muller 0-1"), [""; 0]);
    assert_eq!(club.list(stored("a"), "ada", "", 0).rows[0].white, "Ada");
    let sicilian = "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2";
    assert_eq!(club.list(stored("a"), "", sicilian, 9).found, 1);
    assert_eq!(club.list(stored("a"), "fault", sicilian, 0).found, 0);
    assert_eq!(club.open("a", 0, Toward::Itself, sicilian).unwrap().1.position().fen(), sicilian);
}

#[test]
fn a_link_holds_a_small_collection_and_no_part_of_one_opens() {
    let club = mixed();
    let Ok(Answer::Link(link)) = club.run(Task::Link(stored("a"))) else { panic!() };
    club.run(Task::KeepLink { id: "b".into(), link: link.clone() }).unwrap();
    assert_eq!(club.export(stored("b")), club.export(stored("a")));
    assert_eq!(club.list(Source::Linked(link.clone()), "sharp", "", 0), club.list(stored("a"), "sharp", "", 0));
    let mut random = Random::new(1);
    for end in 0..link.len() {
        assert_eq!(club.run(Task::Export(Source::Linked(link[..end].into()))), Err(Refusal::DamagedLink));
        let altered = format!("{}{}{}", &link[..end], char::from(b'a' + random.below(26) as u8), &link[end + 1..]);
        assert!(matches!(club.run(Task::Export(Source::Linked(altered))), Ok(_) | Err(Refusal::DamagedLink)));
    }
    club.keep("c", &numbered(0..2000)).unwrap();
    assert_eq!(club.run(Task::Link(stored("c"))), Err(Refusal::TooLargeForLink));
}

fn back_up(club: &Club) -> String {
    let mut files = Files::default();
    finish(BackupJob::Export(Vec::new()).perform(Vec::new(), &*club.0.store, &mut files));
    files.ended.concat()
}

fn try_import(club: &Club, file: &str) -> Result<Tally, ReadError> {
    match finish(BackupJob::Import.perform(file.into(), &*club.0.store, &mut Files::default())) {
        backup::Answer::Merged(merge) => Ok(merge.tally),
        backup::Answer::Refused(error) => Err(error),
        other => panic!("{other:?}"),
    }
}

/// Gives how many collections came, and checks that a second import changes nothing.
fn import(club: &Club, file: &str) -> u32 {
    let tally = try_import(club, file).unwrap();
    let after = club.0.store.starting_with("caselle.game");
    assert_eq!(try_import(club, file), Ok(Tally::default()));
    assert_eq!(club.0.store.starting_with("caselle.game"), after);
    tally.collections
}

#[test]
fn a_backup_brings_a_collection_once_with_its_order_notes_and_search() {
    let (here, there) = (mixed(), Club::new());
    here.keep("b", &numbered(0..150)).unwrap();
    here.edit("b", Step::Reorder { number: 120, place: 0 });
    here.comment("b", 7, "not folded yet");
    let file = back_up(&here);
    assert!(!file.contains("index."));
    assert_eq!((import(&there, &file), import(&here, &file)), (2, 0));
    assert_eq!(there.search("b", "folded"), ["g7"]);
    assert_eq!(["a", "b"].map(|id| there.export(stored(id))), ["a", "b"].map(|id| here.export(stored(id))));
    there.edit("b", Step::Bin(true));
    assert_eq!((import(&there, &file), there.ids().len()), (1, 2));
    there.edit("b", Step::Remove(Order::of([3])));
    assert_eq!((import(&there, &file), there.ids().len()), (1, 3));
    let damaged = file.replacen(r#""game":"AQ"#, r#""game":"Ag"#, 1);
    assert_eq!(
        try_import(&there, &damaged),
        Err(ReadError::DamagedEntry { key: "caselle.collection.chess.a.0".into() })
    );
}

#[test]
fn a_save_from_another_device_never_takes_the_place_of_another_game() {
    let (here, there) = (Club::new(), Club::new());
    here.keep("a", "1. d4 d5 *").unwrap();
    there.keep("a", &numbered(0..2)).unwrap();
    (0..2).for_each(|number| there.comment("a", number, "theirs"));
    assert_eq!(import(&here, &back_up(&there)), 1);
    let add = Task::KeepFile { id: "a".into(), name: None, own: caselle::chess::rules::PieceLetters::English };
    here.run_with(add, "1. c4 *").unwrap();
    let ours = here.export(stored("a"));
    assert!(ours.contains("1. d4 d5") && ours.contains("1. c4") && !ours.contains("theirs"), "{ours}");
    assert_eq!(here.ids().iter().map(|id| here.search(id, "theirs").len()).sum::<usize>(), 2);
}

#[test]
fn the_sample_opens_whole() {
    let (club, sample) = (Club::new(), include_str!("../samples/backup-2-collections.json"));
    assert_eq!(import(&club, sample), 2);
    assert_eq!(back_up(&club), sample);
    assert_eq!(club.search("a", ""), ["mate", "draw", "fault", ""]);
    assert_eq!(club.search("a", "back rank"), ["mate"]);
    let linked = club.list(Source::Linked("AQFCAgJnMAAHAQAAABUQAAJnMQAHAQAAABUQAA".into()), "", "", 0);
    assert_eq!((linked.name.as_str(), linked.rows[1].name.as_str()), ("B", "g1"));
}
