use std::fs;
use std::rc::Rc;

use caselle::base::game::{Game, Stage};
use caselle::base::job::Job;
use caselle::mines::game::replay::Replay;
use caselle::mines::game::standing::NoRecord;
use caselle::mines::game::{Action, Minesweeper};
use caselle::mines::import::{Found, ImportJob};

use crate::player::Player;
use crate::reference;
use crate::review::review;
use crate::support::*;

fn imported(file: &[u8]) -> Table {
    let Ok(Found::Replay(playback)) = ImportJob(file.to_vec()).run(&mut |_| {}) else { panic!("not a replay") };
    Rc::new(Minesweeper::recorded(playback))
}

/// The first click opens all but the top row. `rest` follows it.
fn rawvf(rest: &str) -> Table {
    let start =
        "Width: 3\nHeight: 3\nBoard:\n*0*\n000\n000\nEvents:\n0.000 lc (24 40)\n0.000 lr (24 40)\n0.500 mv (30 20)\n";
    imported([start, rest].concat().as_bytes())
}

#[test]
fn an_imported_replay_plays_at_once_keeps_its_path_and_sets_no_record() {
    let won = reloaded(&rawvf("1.000 lc (24 8)\n1.250 lr (24 8)\n"));
    assert_eq!((picture(&won).as_str(), won.stopwatch.banked()), ("F2F/121/000", 1250));
    assert!(won.recording.as_ref().unwrap().points().any(|point| (point.x, point.y) == (30, 20)));
    assert_eq!((won.records_level(), won.score().unwrap().level), (Err(NoRecord::Imported), None));
    assert_eq!(Player::<Minesweeper>::new(won).interaction.replay, Some(Replay::START));
}

#[test]
fn an_imported_replay_cannot_be_changed_but_its_board_can_be_retried() {
    for game in [rawvf(""), rawvf("1.000 lc (8 8)\n1.250 lr (8 8)\n")] {
        assert_eq!(game.stage(), Stage::Finished);
        assert!(Rc::ptr_eq(&after(&game, [open(1), Action::Undo]), &game));
        let retry = after(&game.retry_as_new_game().unwrap().into(), [open(1)]);
        assert_eq!((picture(&retry).as_str(), &retry.recording), ("F2F/121/000", &None));
    }
}

#[test]
#[ignore = "reads ../shared/data"]
fn every_real_replay_is_saved_whole_and_reviewed_in_full() {
    let files = fs::read_dir(reference::folder().join("mines/replays")).unwrap().map(|entry| entry.unwrap().path());
    let replays: Vec<_> = files.filter(|path| path.extension().unwrap() != "tsv").collect();
    assert_eq!(replays.len(), 12);
    for path in replays {
        let game = imported(&fs::read(&path).unwrap());
        let again = reloaded(&game);
        assert_eq!(
            (&again.field, &again.recording, again.statistics()),
            (&game.field, &game.recording, game.statistics())
        );
        let review = review(&game);
        assert!(!review.is_partial, "{path:?}");
        assert_eq!(
            review.findings.iter().any(|finding| finding.kind.is_fatal()),
            path.ends_with("lost.avf"),
            "{path:?}"
        );
    }
}
