//! Seeded games with everything that a tree can hold.

use caselle::base::random::Random;
use caselle::chess::rules::{Brush, GameTree, NodeId, Outcome, Position, Shape, Square};

const STARTS: [&str; 4] = [
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R b KQkq - 3 17",
    "4k3/PP4pp/8/2pP4/8/8/5ppp/K7 w - c6 0 40",
    "1k6/8/8/2Q1Q3/8/2Q1Q3/5nnn/K5nn b - - 0 1",
    "rr2k1rr/1pppppp1/8/8/8/8/1PPPPPP1/RR2K1RR w GBgb - 0 1",
];
const WORDS: [&str; 14] =
    ["good", "(or", "not)", "1-0", "2.", "Nf3!?", "[Event", "\"x\"]", "%", ";", "café", "ход", "♞", "[sic]"];

fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.index(items.len())]
}

fn prose(random: &mut Random) -> String {
    (0..=random.below(25)).map(|_| pick(random, &WORDS)).collect::<Vec<_>>().join(" ")
}

fn extend(tree: &mut GameTree, mut at: NodeId, plies: u32, random: &mut Random) {
    for _ in 0..plies {
        let moves = tree.position(at).legal_moves();
        if moves.is_empty() {
            break;
        }
        at = tree.play(at, pick(random, &moves)).unwrap();
    }
}

fn annotate(tree: &mut GameTree, id: NodeId, random: &mut Random) {
    let mut square = || Square::from(random.below(64) as u8);
    let (from, to) = (square(), square());
    let brush = pick(random, &Brush::ALL);
    match random.below(12) {
        0 => tree.notes_mut(id).comment = prose(random),
        1 if id != NodeId::ROOT => {
            tree.notes_mut(id).nags = vec![1 + random.below(6) as u8, 10 + random.below(99) as u8]
        }
        2 => tree.notes_mut(id).toggle_shape(Shape { from, to, brush }),
        3 => tree.notes_mut(id).toggle_shape(Shape { from, to: from, brush }),
        4 => tree.set_clock(id, Some(u64::from(random.below(9000) * pick(random, &[1, 100, 1000])))),
        5 | 6 if tree.variation_start(id) == Some(id) => tree.notes_mut(id).preface = prose(random),
        7 => tree.notes_mut(id).commands = "[%eval -0.4] [%emt 0:00:03]".to_owned(),
        _ => {}
    }
}

pub fn annotated(seed: u64) -> GameTree {
    let random = &mut Random::new(seed);
    let mut tree = GameTree::new(match random.below(3) {
        0 => Position::start(),
        1 => Position::chess960(random.below(960) as u16).unwrap(),
        _ => Position::from_fen(pick(random, &STARTS)).unwrap(),
    });
    extend(&mut tree, NodeId::ROOT, random.below(120), random);
    for _ in 0..random.below(12) {
        let from = tree.id(random.index(tree.move_count() + 1)).unwrap();
        extend(&mut tree, from, random.below(8), random);
    }
    for index in (0..=tree.move_count()).flat_map(|index| [index; 2]) {
        let id = tree.id(index).unwrap();
        annotate(&mut tree, id, random);
    }
    for name in ["Annotator", "Black", "Event", "White"] {
        tree.tags_mut().set(name, pick(random, &["", "Player, A.", "The \"Rook\" \\ Club", "Élève [2]"]));
    }
    let ending = tree.ending(tree.end()).map(|ending| ending.outcome());
    tree.result =
        ending.or(pick(random, &[None, Some(Outcome::WhiteWins), Some(Outcome::BlackWins), Some(Outcome::Draw)]));
    tree
}
