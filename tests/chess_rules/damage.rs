//! No damaged file, FEN, move or save panics its reader, and whatever is accepted can be saved again.

use caselle::base::random::Random;
use caselle::chess::rules::pgn::Reading;
use caselle::chess::rules::{GameTree, PieceLetters, Position, pgn};

use crate::random_games::annotated;
use crate::support::{import, read};

const SPLINTERS: &str =
    "( ) { } [ ] \" \\ ; \n % $ . - -- = + / * 0 1 9 ½ … ♞ é \u{a0} K k D [#] 0-0 O-O [%clk [%cal FEN e.p.";

fn damage(mut bytes: Vec<u8>, random: &mut Random) -> Vec<u8> {
    let splinters: Vec<_> = SPLINTERS.split(' ').collect();
    for _ in 0..=random.below(4) {
        let start = random.index(bytes.len() + 1);
        let end = bytes.len().min(start + random.index(3));
        match random.below(8) {
            0 => bytes.truncate(start),
            1 | 2 => drop(bytes.splice(start..end, [random.next_u32() as u8])),
            _ => drop(bytes.splice(start..end, splinters[random.index(splinters.len())].bytes())),
        }
    }
    bytes
}

/// Runs `accepts` over damaged copies of each sample, and checks that it met both kinds.
fn over_damaged(sample: impl Fn(&GameTree) -> Vec<u8>, accepts: impl Fn(&GameTree, &[u8]) -> bool) {
    let mut counts = [0; 2];
    for seed in 0..200 {
        let (tree, mut random) = (annotated(seed), Random::new(seed));
        let sample = sample(&tree);
        for _ in 0..40 {
            counts[usize::from(accepts(&tree, &damage(sample.clone(), &mut random)))] += 1;
        }
    }
    assert!(counts[0] > 50 && counts[1] > 50, "{counts:?}");
}

fn assert_saves(tree: &GameTree) {
    assert_eq!(GameTree::from_bytes(&tree.to_bytes()).as_ref(), Some(tree));
}

#[test]
fn damaged_pgn() {
    over_damaged(
        |tree| pgn::write(tree).into_bytes(),
        |_, file| {
            pgn::games(&String::from_utf8_lossy(file))
                .flat_map(|game| game.read())
                .for_each(|tree| assert_saves(&tree));
            import(file).is_ok()
        },
    );
}

#[test]
fn damaged_pgn_opens_up_to_its_fault() {
    let mut opened = 0;
    for seed in 0..200 {
        let (sample, mut random) = (pgn::write(&annotated(seed)).into_bytes(), Random::new(seed));
        for _ in 0..5 {
            let file = damage(sample.clone(), &mut random);
            for game in pgn::games(&String::from_utf8_lossy(&file)) {
                let Err(error) = game.read() else { continue };
                let reading = game.read_up_to_fault(PieceLetters::English);
                assert_eq!(reading.is_ok(), error.problem.is_in_moves(), "{}", game.text());
                let Ok(Reading { tree, .. }) = reading else { continue };
                assert_saves(&tree);
                assert!(read(pgn::write(&tree)) == tree, "{}", game.text());
                opened += 1;
            }
        }
    }
    assert!(opened > 200, "{opened}");
}

#[test]
fn damaged_saves() {
    over_damaged(GameTree::to_bytes, |_, bytes| GameTree::from_bytes(bytes).inspect(assert_saves).is_some());
}

#[test]
fn damaged_fens() {
    over_damaged(
        |tree| tree.position(tree.end()).fen().into_bytes(),
        |_, fen| {
            let Ok(position) = Position::from_fen(&String::from_utf8_lossy(fen)) else { return false };
            assert_eq!(Position::from_fen(&position.fen()), Ok(position));
            true
        },
    );
}

#[test]
fn damaged_moves() {
    over_damaged(
        |tree| tree.san(tree.end()).into_bytes(),
        |tree, typed| {
            let position = tree.position_before(tree.end());
            let typed = String::from_utf8_lossy(typed);
            let mut steps = PieceLetters::ALL.into_iter().flat_map(|letters| position.read_move_in(&typed, letters));
            assert!(steps.all(|step| position.is_legal(step)));
            position.read_move(&typed).is_ok()
        },
    );
}
