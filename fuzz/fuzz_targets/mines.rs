//! Any file is imported or refused. A replay plays by the rules, and its export reads back as the same game.
#![no_main]

use std::rc::Rc;

use caselle::base::job::Job;
use caselle::mines::game::field::Field;
use caselle::mines::game::playback::Playback;
use caselle::mines::game::rawvf;
use caselle::mines::import::{Found, ImportJob};
use caselle::mines::rules::{Imported, layout_link};

fn import(file: Vec<u8>) -> Option<Found> {
    ImportJob(file).run(&mut |_| {}).ok()
}

fn check_replay(game: &Playback) {
    let mut field = Field::of(&Rc::new(game.layout.clone()));
    assert!(game.history.iter().all(|next| field.play(next.click, next.cell).is_some() && next.time <= game.time));
    // A file's clock can start before zero, so a game can outlast the longest time that RAWVF may state.
    if game.time < 1_000_000_000_000 {
        let text = rawvf::write(&game.layout, &game.history, game.time, &game.path);
        let Some(Found::Replay(again)) = import(text.into_bytes()) else { panic!("the export was refused") };
        assert_eq!((&again.layout, &again.history, again.time), (&game.layout, &game.history, game.time));
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match import(bytes.to_vec()) {
        Some(Found::Replay(game)) => check_replay(&game),
        Some(Found::Board(Imported::Board { layout, .. })) => {
            assert!(layout_link::write(&layout).is_none_or(|(b, m)| layout_link::read(&b, &m) == Ok(layout)));
        }
        _ => {}
    }
    if let Some((b, m)) = String::from_utf8_lossy(bytes).split_once('&') {
        let _ = layout_link::read(b, m);
    }
});
