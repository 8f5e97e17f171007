//! Searching a packed game, against looking through its tree.

use caselle::chess::rules::{GameTree, NodeId, PackedGame, Position};

use crate::random_games::annotated;

fn nodes(tree: &GameTree) -> Vec<NodeId> {
    (0..).map_while(|place| tree.at_place(place)).collect()
}

#[test]
fn a_position_is_found_where_the_tree_first_has_it() {
    for seed in 0..40 {
        let (tree, other) = (annotated(seed), annotated(seed + 1));
        let (bytes, own) = (tree.to_bytes(), nodes(&tree));
        let packed = PackedGame::new(&bytes).unwrap();
        let positions =
            own.iter().map(|&id| tree.position(id)).chain(nodes(&other).into_iter().map(|id| other.position(id)));
        for wanted in positions {
            let is_it = |position: &Position| position.board() == wanted.board() && position.turn() == wanted.turn();
            assert_eq!(packed.find(wanted), own.iter().position(|&id| is_it(tree.position(id))), "seed {seed}");
        }
        let comments = own.iter().map(|&id| tree.notes(id)).flat_map(|notes| [&*notes.comment, &*notes.preface]);
        assert!(packed.comments().eq(comments.filter(|text| !text.is_empty())), "seed {seed}");
    }
}
