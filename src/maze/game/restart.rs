//! Restarting, and the walks that it keeps for Undo.

use std::rc::Rc;

use super::event::Event;
use super::state::{Build, KeptTry, MazeGame};
use crate::base::game::Game;
use crate::base::stopwatch::{Millis, Stopwatch};
use crate::maze::jobs::Built;
use crate::maze::rules::grid::Side;
use crate::maze::rules::walk::{Walk, pack_moves, unpack_moves};

/// A longer walk in a large maze is replayed by the worker.
const STEPS_REPLAYED_AT_ONCE: usize = 3000;

impl KeptTry {
    fn unpack(&self) -> Option<Vec<Side>> {
        unpack_moves(&self.moves, self.steps as usize)
    }
}

impl MazeGame {
    /// Whether a restart is saved as a game of its own, because this one has had its one score.
    pub fn restarts_as_new_game(&self) -> bool {
        self.ending.is_some()
    }

    /// The same maze from its start. What the player has learnt of it still counts against a record.
    #[must_use]
    pub fn restarted(&self) -> Self {
        let mut game = Self { stopwatch: Stopwatch::default(), ending: None, shows_solution: false, ..self.clone() };
        let (moves, time) = (self.moves(), self.stopwatch.banked());
        if self.restarts_as_new_game() {
            game.before_restart.clear();
            (game.walked, game.is_assisted, game.is_helped_afterwards) = (0, false, false);
        } else if !moves.is_empty() {
            let (steps, repeated) = (moves.len() as u32, self.is_second_try);
            game.before_restart.push(KeptTry { steps, moves: pack_moves(&moves).into(), time, repeated });
        } else if let Some(kept) = game.before_restart.last_mut() {
            // Otherwise a walk that was undone would be a free look ahead for the try that Undo brings back.
            kept.time = kept.time.saturating_add(time);
        }
        game.inherit(self.has_seen_help(), self.is_tried());
        game.set_walk(Vec::new());
        game.emit(Event::Restarted);
        game
    }

    /// Time spent and help seen since the restart still count.
    pub(super) fn undo_restart(&mut self, now: Millis) -> Option<()> {
        let kept = self.before_restart.pop()?;
        self.set_walk(kept.unpack()?);
        self.stopwatch = Stopwatch::stopped_at(kept.time.saturating_add(self.stopwatch.elapsed(now)));
        if self.is_playable() {
            self.stopwatch = self.stopwatch.start(now);
        }
        self.is_second_try = kept.repeated;
        self.emit(Event::RestartUndone);
        Some(())
    }

    fn set_walk(&mut self, moves: Vec<Side>) {
        let built = if moves.len() <= STEPS_REPLAYED_AT_ONCE { self.replayed(&moves) } else { None };
        self.saved_moves = moves.into();
        match built {
            Some(built) => self.finish_build(Ok(built)),
            None => self.start_build(),
        }
    }

    /// `None` if there is no maze yet, or the moves are not those of an unfinished walk in it.
    fn replayed(&self, moves: &[Side]) -> Option<Built> {
        let Build::Ready { puzzle, .. } = &self.build else { return None };
        let walk = Walk::replay(puzzle, self.setup.has_fog(), moves)?;
        (!puzzle.is_goal(walk.place().cell)).then(|| Built { puzzle: Rc::clone(puzzle), walk: Rc::new(walk) })
    }

    /// In a maze that is not made yet, a walk meets the walls only when it is brought back.
    pub(super) fn are_kept_tries_sound(&self) -> bool {
        let is_sound = |moves: Vec<Side>| self.ready().is_none() || self.replayed(&moves).is_some();
        self.before_restart.iter().all(|kept| kept.unpack().is_some_and(is_sound))
    }

    /// Whether each walk of `other` is the beginning of one here, in the same order.
    pub(super) fn has_walks_of(&self, other: &Self) -> bool {
        let mut ours = self.walks();
        other.walks().filter(|walk| !walk.is_empty()).all(|theirs| ours.any(|walk| walk.starts_with(&theirs)))
    }

    fn walks(&self) -> impl Iterator<Item = Vec<Side>> {
        self.before_restart.iter().filter_map(KeptTry::unpack).chain([self.moves()])
    }
}
