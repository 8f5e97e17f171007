use caselle::base::random::Random;
use caselle::chess::rules::{
    Brush, GameTree, MOST_NESTING, MOST_PLIES, Move, NodeId, Notes, Shape, Tags, TreeError, nag_symbol, pgn,
};

use crate::random_games::annotated;
use crate::support::{START, game, movetext, play, read, square};

#[test]
fn a_different_move_starts_a_variation_and_a_known_one_does_not() {
    let mut tree = game(START, "e4 e5 Nf3");
    let c5 = play(&mut tree, NodeId::ROOT, "e4 c5");
    assert_eq!(movetext(&tree), "1. e4 e5 (1... c5) 2. Nf3 *");
    assert_eq!((tree.ply(c5), tree.nesting(c5), tree.san(tree.end()).as_str()), (2, 1, "Nf3"));
    let leap = Move { from: square("e2"), to: square("e5"), promotion: None };
    assert_eq!(tree.play(NodeId::ROOT, leap), Err(TreeError::IllegalMove));
}

#[test]
fn promotion_lifts_a_variation_one_level() {
    let mut tree = read("1. e4 (1. c4) (1. d4 d5 (1... Nf6 2. c4)) e5");
    let c4 = play(&mut tree, NodeId::ROOT, "d4 Nf6 c4");
    tree.promote(c4).unwrap();
    assert_eq!(movetext(&tree), "1. e4 (1. c4) (1. d4 Nf6 (1... d5) 2. c4) 1... e5 *");
    tree.promote(c4).unwrap();
    assert_eq!(movetext(&tree), "1. d4 (1. e4 e5) (1. c4) 1... Nf6 (1... d5) 2. c4 *");
    assert_eq!((tree.end(), tree.nesting(c4), tree.variation_start(c4)), (c4, 0, None));
}

#[test]
fn deleting_a_move_lets_its_first_alternative_take_over() {
    let mut tree = read("1. e4 {first} e5 ({sharper} 1... c5 2. Nf3) (1... e6) 2. Nc3 (2. f4)");
    let e5 = play(&mut tree, NodeId::ROOT, "e4 e5");
    let parent = tree.delete(e5);
    assert_eq!(movetext(&tree), "1. e4 { first sharper } 1... c5 (1... e6) 2. Nf3 *");
    assert_eq!((tree.san(parent).as_str(), tree.move_count()), ("e4", 4));
    assert_eq!((tree.delete(NodeId::ROOT), tree.move_count()), (NodeId::ROOT, 4));
}

#[test]
fn edits_keep_a_tree_whole_and_leave_its_clones_alone() {
    for seed in 0..100 {
        let (original, mut random) = (annotated(seed), Random::new(seed));
        let mut tree = original.clone();
        for _ in 0..8 {
            let id = tree.id(random.index(tree.move_count() + 1)).unwrap();
            assert_eq!(tree.at_place(tree.place(id)), Some(id));
            tree.notes_mut(id).comment = "edited".to_owned();
            if random.below(3) > 0 {
                tree.promote(id).unwrap();
            } else {
                let before = *tree.position_before(id);
                let parent = tree.delete(id);
                assert_eq!(*tree.position(parent), before);
            }
            assert_eq!(read(pgn::write(&tree)), tree, "seed {seed}");
        }
        assert_eq!(original, annotated(seed));
    }
}

#[test]
fn the_longest_game_fits_a_small_stack_and_takes_no_more_moves() {
    let work = || {
        let mut tree = game(START, &"Nf3 Nf6 Ng1 Ng8 ".repeat(MOST_PLIES / 4));
        assert_eq!(tree.play(tree.end(), tree.start().legal_moves()[0]), Err(TreeError::TooLong));
        assert!(GameTree::from_bytes(&tree.to_bytes()).unwrap() == read(pgn::write(&tree)));
        tree.delete(tree.next(NodeId::ROOT).unwrap());
        assert_eq!(tree.move_count(), 0);
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap().join().unwrap();
}

#[test]
fn neither_a_move_nor_a_promotion_nests_past_the_limit() {
    let mut tree = game(START, "");
    let mut at = NodeId::ROOT;
    for (main, side) in [("a3", "Nf3"), ("a6", "Nf6"), ("a3", "Ng1"), ("a6", "Ng8")].repeat(MOST_NESTING as usize / 4) {
        play(&mut tree, at, main);
        at = play(&mut tree, at, side);
    }
    assert_eq!(read(pgn::write(&tree)), tree);
    play(&mut tree, at, "e4");
    assert_eq!(tree.play(at, tree.start().legal_moves()[0]), Err(TreeError::TooDeep));

    let knight = play(&mut tree, NodeId::ROOT, "Nf3");
    tree.promote(knight).unwrap();
    play(&mut tree, at, "d4");
    let pawn = play(&mut tree, NodeId::ROOT, "a3");
    let before = tree.clone();
    assert_eq!(tree.promote(pawn), Err(TreeError::TooDeep));
    assert_eq!(tree, before);
}

#[test]
fn a_shape_is_recoloured_or_rubbed_out() {
    let arrow = |brush| Shape { from: square("e2"), to: square("e4"), brush };
    let mut notes = Notes::default();
    notes.toggle_shape(arrow(Brush::Green));
    notes.toggle_shape(arrow(Brush::Red));
    assert_eq!(notes.shapes, [arrow(Brush::Red)]);
    notes.toggle_shape(arrow(Brush::Red));
    assert!(notes.is_empty());
}

#[test]
fn well_known_glyphs_have_signs() {
    assert_eq!([0, 1, 6, 14, 19, 200].map(nag_symbol), [None, Some("!"), Some("?!"), Some("⩲"), Some("−+"), None]);
}

#[test]
fn tags_keep_the_roster_first_and_hold_only_what_pgn_can() {
    let mut tags = Tags::default();
    let given = [("ECO", "A00"), ("black", " Two\nlines "), ("Site", "?"), ("Event", "x"), ("FEN", "x"), ("a b", "x")];
    given.iter().for_each(|(name, value)| tags.set(name, value));
    assert_eq!(tags.iter().collect::<Vec<_>>(), [("Event", "x"), ("Black", "Two lines"), ("ECO", "A00")]);
    tags.set("Event", "");
    assert_eq!(tags.get("Event"), None);
}
