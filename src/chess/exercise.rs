//! The links that set a position as an exercise.

use super::game::SIDES;
use super::rules::{GameTree, NodeId, Side};
use crate::base::link::Params;

/// The readable link if the line is all there is, and otherwise one that has the comments and variations too.
pub fn params(tree: &GameTree) -> Params {
    let mut nodes = tree.main_line().chain([NodeId::ROOT]);
    if tree.move_count() == tree.ply(tree.end()) && nodes.all(|id| tree.notes(id).is_empty()) {
        return plain_params(tree);
    }
    Params::default().with("exercise", tree.from_node(NodeId::ROOT).to_text())
}

/// Guess-the-move for the whole game, as this side.
pub fn guess_params(tree: &GameTree, side: Side) -> Params {
    Params::default().with("guess", SIDES[side.index()].0).with("exercise", tree.to_text())
}

/// The position and the main line alone.
pub fn plain_params(tree: &GameTree) -> Params {
    let line: Vec<_> = tree.main_line().map(|id| tree.san(id).trim_end_matches(['+', '#']).to_owned()).collect();
    let params = Params::default().with("fen", tree.start().fen());
    let params = if tree.start().is_chess960() { params.with("variant", "960") } else { params };
    params.with("solve", line.join(","))
}
