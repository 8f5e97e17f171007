//! How each side stands at the position on show: its captures, its material and its time.

use super::state::Chess;
use crate::base::stopwatch::Millis;
use crate::chess::rules::{Role, Side};

/// In pawns, the most valuable first.
const WORTH: [(Role, i32); 5] =
    [(Role::Queen, 9), (Role::Rook, 5), (Role::Bishop, 3), (Role::Knight, 3), (Role::Pawn, 1)];

impl Chess {
    /// How many of each piece `side` has taken, the most valuable first.
    pub fn captures(&self, side: Side) -> impl Iterator<Item = (Role, usize)> {
        let mut captures = WORTH.map(|(role, _)| (role, 0));
        for id in self.tree.ancestry(self.shown) {
            let before = self.tree.position_before(id);
            let taken =
                self.tree.step(id).filter(|_| before.turn() == side).and_then(|step| before.facts(step).captured);
            if let Some(entry) = taken.and_then(|(role, _)| captures.iter_mut().find(|entry| entry.0 == role)) {
                entry.1 += 1;
            }
        }
        captures.into_iter().filter(|&(_, count)| count > 0)
    }

    /// In pawns, and negative if `side` is behind. It counts the board, so promotions count too.
    pub fn material_lead(&self, side: Side) -> i32 {
        let count = |role: Role, side| self.position().board().pieces(role.of(side)).len() as i32;
        WORTH.iter().map(|&(role, worth)| worth * (count(role, side) - count(role, !side))).sum()
    }

    /// The time noted at `side`'s last move, or before its first, the time that it began with.
    pub fn recorded_time(&self, side: Side) -> Option<Millis> {
        let own_move = self.tree.ancestry(self.shown).take(2).find(|&id| self.tree.position(id).turn() != side);
        match own_move.filter(|&id| self.tree.step(id).is_some()) {
            Some(id) => self.tree.clock(id),
            None => self.clock.as_ref().map(|clock| clock.control().initial(side)),
        }
    }
}
