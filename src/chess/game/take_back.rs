//! Taking back a move or a result.

use super::event::Event;
use super::review::Jump;
use super::state::Chess;
use crate::base::game::Game;
use crate::base::stopwatch::Millis;
use crate::chess::rules::{Ending, NodeId};

impl Chess {
    pub fn can_take_back(&self) -> bool {
        if self.tree.nesting(self.shown) > 0 {
            self.tree.next(self.shown).is_none()
        } else {
            // Reopening a game that was played here must not cost the analysis made since.
            let is_settled = self.is_over() && !self.is_study && self.has_variations();
            self.is_at_end() && !is_settled && (self.tree.move_count() > 0 || self.withdrawable().is_some())
        }
    }

    fn has_variations(&self) -> bool {
        self.tree.move_count() > self.tree.ply(self.tree.end())
    }

    /// The result that a take-back withdraws, in place of a move.
    fn withdrawable(&self) -> Option<Ending> {
        self.declared().filter(|_| !self.is_recorded())
    }

    pub(super) fn take_back(&mut self, now: Millis) -> Option<()> {
        let shown = self.shown;
        if !self.can_take_back() {
            return None;
        } else if self.tree.nesting(shown) > 0 {
            self.remove(shown);
            self.drop_bare_repeat();
        } else if let Some(ending) = self.withdrawable() {
            self.offer = None;
            self.reopen();
            if let (Ending::Timeout { .. }, Some(clock)) = (ending, &mut self.clock) {
                clock.reset_turn();
            }
            self.emit(Event::Reopened);
        } else if self.is_recorded() || self.is_fixed || self.tree.next_sibling(shown).is_some() {
            // Deleting the move would change the record, or make a variation the game.
            self.go(Jump::Previous)?;
        } else {
            self.take_back_last_move(now);
        }
        Some(())
    }

    fn take_back_last_move(&mut self, now: Millis) {
        let is_over = self.is_over();
        if is_over {
            self.reopen();
        }
        self.offer = None;
        self.remove(self.shown);
        if let Some(clock) = &mut self.clock {
            let is_paused = !is_over && !clock.is_running();
            clock.take_back(now);
            if is_paused {
                clock.reset_turn();
            }
        }
        self.find_ending();
        self.stop_clock_if_over(now);
    }

    fn remove(&mut self, id: NodeId) {
        self.emit(Event::TookBack(self.tree.san(id)));
        let parent = self.edit().delete(id);
        self.shown = parent;
    }

    /// The game's last move was repeated only to carry the moves after it.
    fn drop_bare_repeat(&mut self) {
        let (tree, shown, last) = (&self.tree, self.shown, self.tree.end());
        let repeats_last =
            shown != last && (tree.parent(shown), tree.step(shown)) == (tree.parent(last), tree.step(last));
        if repeats_last && tree.next(shown).is_none() && tree.notes(shown).is_empty() {
            self.edit().delete(shown);
            self.shown = self.tree.end();
        }
    }
}
