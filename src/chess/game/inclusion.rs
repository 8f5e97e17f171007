//! Whether one game holds everything that another does, so that it can take its place.

use super::state::Chess;
use crate::chess::rules::{GameTree, NodeId, Notes};

impl Chess {
    pub(super) fn has_everything_of(&self, earlier: &Self) -> bool {
        let (ours, theirs) = (self.tree(), earlier.tree());
        let has_gone_on = self.is_over() || ours.ply(ours.end()) > theirs.ply(theirs.end());
        ours.start() == theirs.start()
            && (theirs.result.is_none() || ours.result == theirs.result)
            && (earlier.declared().is_none() || self.ending == earlier.ending)
            && (earlier.offer().is_none() || self.offer() == earlier.offer() || has_gone_on)
            && (earlier.is_untouched() || !self.is_untouched())
            && theirs.tags().iter().all(|(name, value)| ours.tags().get(name) == Some(value))
            && has_moves_of(ours, theirs)
    }
}

/// With their notes, and with their main line on ours.
fn has_moves_of(ours: &GameTree, theirs: &GameTree) -> bool {
    let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
    while let Some((our, their)) = pairs.pop() {
        if theirs.nesting(their) == 0 && ours.nesting(our) > 0 || !has_notes_of(ours.notes(our), theirs.notes(their)) {
            return false;
        }
        // A move may be repeated as a variation, so each of ours answers for only one of theirs.
        let mut unpaired: Vec<_> = ours.children(our).collect();
        for child in theirs.children(their) {
            let Some(index) = unpaired.iter().position(|&id| ours.step(id) == theirs.step(child)) else { return false };
            pairs.push((unpaired.remove(index), child));
        }
    }
    true
}

fn has_notes_of(ours: &Notes, theirs: &Notes) -> bool {
    ours.preface.contains(&theirs.preface)
        && ours.comment.contains(&theirs.comment)
        && ours.commands.contains(&theirs.commands)
        && theirs.nags.iter().all(|nag| ours.nags.contains(nag))
        && theirs.shapes.iter().all(|shape| ours.shapes.contains(shape))
}
