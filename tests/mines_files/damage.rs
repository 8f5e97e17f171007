use caselle::base::random::Random;
use caselle::mines::game::playback::Playback;
use caselle::mines::import::{Found, Refusal};
use caselle::mines::rules::replay::{Recording, ReplayError, ReplayFormat};
use caselle::mines::rules::{ImportError, Imported, mbf};

use crate::samples::{self, WIN};
use crate::support::{assert_cuts_are_named, find, played, refused, scattered};

#[test]
fn a_replay_that_is_cut_says_so() {
    for (format, file) in samples::all() {
        // Fewer bytes are also the start of ordinary text.
        let shortest = if format == ReplayFormat::Rawvf { 3 } else { 2 };
        assert_cuts_are_named(&file, format, shortest..file.len());
    }
}

#[test]
fn no_damage_panics_a_reader_or_gives_an_impossible_game() {
    let (files, mut random, mut accepted) = (samples::all(), Random::new(1), 0);
    for (_, file) in files.iter().cycle().take(40_000) {
        let mut file = file.clone();
        for _ in 0..=random.below(3) {
            let place = random.index(file.len());
            match random.below(8) {
                0 => file.truncate(place + 1),
                1 => file.insert(place, random.next_u32() as u8),
                2 | 3 => file[place] = [0, 1, 127, 128, 255][random.index(5)],
                4 | 5 => file[place] = file[random.index(file.len())],
                _ => file[place] ^= 1 << random.below(8),
            }
        }
        if let Ok(Found::Replay(game)) = find(file) {
            played(&game);
            accepted += 1;
        }
    }
    assert!(accepted > 4000);
}

#[test]
fn no_mbf_board_is_taken_for_a_replay() {
    let mut random = Random::new(1);
    // These sides are also the first bytes of EVF, AVF, MVF and RMV.
    for (width, height) in [(1, 16), (2, 128), (3, 176), (4, 240), (52, 30), (17, 77), (42, 114)] {
        for _ in 0..100 {
            let layout = scattered(width, height, random.index(width * height), &mut random);
            assert_eq!(find(mbf::write(&layout)), Ok(Found::Board(Imported::Board { layout, start: None })));
        }
    }
}

#[test]
fn other_files_keep_their_own_refusals() {
    assert_eq!(find(""), Err(Refusal::Board(ImportError::Empty)));
    assert_eq!(find("Dear friend"), Err(Refusal::Board(ImportError::UnknownFormat)));
    assert_eq!(find(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\xf4"), Err(Refusal::NotText));
    for board in [&[4, 3, 0, 2, 1, 0][..], &[8, 8, 0, 10, 1, 0, 2, 0, 3, 0, 4, 0], b"30100063", b"4x3:40"] {
        assert!(matches!(find(board), Err(Refusal::Board(ImportError::CutShort { .. }))), "{board:?}");
    }
}

#[test]
fn an_oversized_replay_is_refused() {
    let too_many = |most| refused(ReplayFormat::Evf, ReplayError::TooManyEvents { most });
    let moves = vec![(0, 1, 0); Recording::MOST_EVENTS + 1];
    assert_eq!(find(samples::evf(3, &moves, 0)), too_many(Recording::MOST_EVENTS));
    assert_eq!(find(samples::evf(3, &WIN[..2].repeat(Playback::MOST_MOVES + 1), 0)), too_many(Playback::MOST_MOVES));
    let mut file = samples::avf(&WIN, false);
    file.resize(ImportError::MAX_BYTES + 1, 0);
    assert_eq!(find(file), Err(Refusal::Board(ImportError::FileTooLarge)));
}
