//! What the player knows of a maze, and whether a win can still set a record.

use super::state::{MazeGame, STEPS_OF_A_TRY};
use crate::maze::rules::setup::Setup;

/// Why a game sets no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRecord {
    Imported,
    Assisted,
    SecondTry,
}

impl MazeGame {
    pub fn why_no_record(&self) -> Option<NoRecord> {
        match *self.setup {
            Setup::Imported(_) => Some(NoRecord::Imported),
            _ if self.is_assisted => Some(NoRecord::Assisted),
            _ => self.is_second_try.then_some(NoRecord::SecondTry),
        }
    }

    /// Whether a copy of this maze, in a file or on paper, is help. No copy has fog.
    pub fn is_helped_by_copy(&self, with_solution: bool) -> bool {
        with_solution || self.setup.has_fog()
    }

    /// Whether help would cost a record that can still be set, in this try or the next.
    pub fn has_record_at_stake(&self) -> bool {
        let can_try_again = *self.setup == Setup::Classic && !self.is_helped_afterwards;
        self.why_no_record().is_none() && (self.ending.is_none() || can_try_again)
    }

    /// Whether `note_help` would change anything.
    pub(super) fn is_help_news(&self) -> bool {
        !self.has_seen_help() || self.is_help_inherited && self.ending.is_none()
    }

    pub(super) fn note_help(&mut self) {
        if self.ending.is_none() {
            (self.is_assisted, self.is_help_inherited) = (true, false);
        } else {
            self.is_helped_afterwards = !self.is_assisted;
        }
    }

    pub(super) fn has_seen_help(&self) -> bool {
        self.is_assisted || self.is_helped_afterwards
    }

    /// Whether the next try will be a second one.
    pub(super) fn is_tried(&self) -> bool {
        self.is_second_try || self.ending.is_some() || self.walked == STEPS_OF_A_TRY
    }

    /// Takes over what an earlier try has taught the player. The classic maze is there to be repeated.
    pub(super) fn inherit(&mut self, was_helped: bool, was_tried: bool) {
        if was_helped && !self.is_assisted {
            (self.is_assisted, self.is_help_inherited) = (true, true);
        }
        self.is_second_try |= was_tried && *self.setup != Setup::Classic;
    }

    /// Whether everything that counts against `other`, or against a try after it, counts here too.
    pub(super) fn knows_as_much_as(&self, other: &Self) -> bool {
        let marks = |game: &Self| [game.is_assisted, game.has_seen_help(), game.is_second_try, game.is_tried()];
        marks(self).into_iter().zip(marks(other)).all(|(ours, theirs)| ours || !theirs)
    }
}
