//! Moves as they are printed.

use serde::{Deserialize, Serialize};

use crate::chess::preferences::Notation;
use crate::chess::rules::{GameTree, NodeId, PieceLetters, Side, nag_symbol};

/// The piece letters that the player has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spelling {
    pub notation: Notation,
    pub local: PieceLetters,
}

impl Spelling {
    /// `12.Nf3!` or `12…Nf6 ±`. Black's move has no number if it `follows` White's. Glyphs without a sign are left out.
    pub(super) fn write(self, tree: &GameTree, id: NodeId, follows: bool) -> String {
        let before = tree.position_before(id);
        let mut text = match before.turn() {
            Side::White => format!("{}.", before.move_number()),
            Side::Black if follows => String::new(),
            Side::Black => format!("{}…", before.move_number()),
        };
        text += &self.notation.spell(&tree.san(id), self.local);
        let mut nags = tree.notes(id).nags.clone();
        // The verdict on the move comes before that on the position.
        nags.sort_by_key(|&nag| nag > 6);
        for (nag, sign) in nags.into_iter().filter_map(|nag| Some((nag, nag_symbol(nag)?))) {
            text.extend([if nag > 6 { "\u{a0}" } else { "" }, sign]);
        }
        text
    }
}
