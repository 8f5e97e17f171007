//! The actions that change a game in a maze.

use std::rc::Rc;

use super::event::Event;
use super::state::{Build, Ending, MazeGame, STEPS_UNDERWAY};
use crate::base::game::Game;
use crate::base::job::Pending;
use crate::base::stopwatch::{Millis, Stopwatch};
use crate::maze::jobs::{BuildError, Built, MazeJob};
use crate::maze::rules::grid::Side;
use crate::maze::rules::setup::Setup;
use crate::maze::rules::steering::{self, Refusal};
use crate::maze::rules::walk::Walk;

/// Restarting after more steps than this keeps the old try among the recent games.
const STEPS_WORTH_KEEPING: usize = 200;

pub enum Action {
    /// Steps through these sides. With `run`, the player then goes on to the next junction.
    Walk {
        sides: Vec<Side>,
        run: bool,
    },
    /// With `run`, back to the last junction.
    Undo {
        run: bool,
    },
    Restart,
    Hint,
    ToggleSolution,
    /// The time limit may have passed.
    Tick,
    /// The page is hidden, covered or left. The next move starts the clock again.
    Pause,
    /// The worker's answer.
    Built(Pending<MazeJob>, Result<Built, BuildError>),
    /// Tries again after `BuildError::Stopped`.
    Rebuild,
}

impl MazeGame {
    pub(super) fn perform(&mut self, action: Action, now: Millis) -> Option<()> {
        let is_ready = self.ready().is_some();
        match action {
            Action::Built(job, built) if self.pending() == Some(&job) => self.finish_build(built),
            Action::Rebuild if matches!(self.build, Build::Failed(BuildError::Stopped(_))) => self.start_build(),
            Action::Restart if is_ready => *self = self.restarted(),
            Action::ToggleSolution if is_ready => {
                self.shows_solution = !self.shows_solution;
                self.is_assisted |= self.ending.is_none();
                self.emit(Event::SolutionToggled);
            }
            _ if !self.is_playable() => return None,
            Action::Walk { .. } | Action::Undo { .. } | Action::Tick | Action::Pause
                if self.time_left(now) == Some(0) =>
            {
                self.stopwatch = Stopwatch::stopped_at(self.time_limit()?);
                self.ending = Some(Ending::Late);
                self.emit(Event::TimeUp);
            }
            Action::Walk { sides, run } => self.walk(&sides, run, now)?,
            Action::Undo { .. } if self.steps() == 0 => self.undo_restart(now)?,
            Action::Undo { run } => self.undo(run, now)?,
            Action::Pause if self.stopwatch.is_running() => self.stopwatch = self.stopwatch.stop(now),
            Action::Hint => {
                self.is_assisted = true;
                self.emit(Event::Hinted);
            }
            _ => return None,
        }
        Some(())
    }

    /// The same maze from its start. What the player has learnt of it still counts against a record, except in the
    /// classic maze, which is always the same.
    #[must_use]
    pub fn restarted(&self) -> Self {
        let mut game = Self { stopwatch: Stopwatch::default(), ending: None, shows_solution: false, ..self.clone() };
        let is_classic = *self.setup == Setup::Classic;
        game.is_second_try = !is_classic && (self.is_second_try || self.steps() >= STEPS_UNDERWAY);
        game.is_assisted &= !is_classic;
        // A step or two does not displace a longer walk that Undo could still bring back.
        let least_steps = if self.before_restart.is_some() { STEPS_UNDERWAY } else { 1 };
        if self.ending.is_some() {
            game.before_restart = None;
        } else if self.steps() >= least_steps {
            game.before_restart = Some(Rc::new(Self { before_restart: None, ..self.clone() }));
        }
        if let Build::Ready { puzzle, walk } = &mut game.build {
            *walk = Rc::new(Walk::new(puzzle, self.setup.has_fog()));
        } else {
            game.saved_moves = Rc::default();
            game.start_build();
        }
        game.emit(Event::Restarted);
        game
    }

    /// Whether a restart is saved as a game of its own. A finished game has had its one score, and a long walk is
    /// worth keeping, but only the daily route's own save counts for the streak.
    pub fn restarts_as_new_game(&self, counts_for_streak: bool) -> bool {
        self.ending.is_some() || self.steps() > STEPS_WORTH_KEEPING && !counts_for_streak
    }

    fn walk(&mut self, sides: &[Side], run: bool, now: Millis) -> Option<()> {
        let Build::Ready { puzzle, walk } = &mut self.build else { return None };
        let walk = Rc::make_mut(walk);
        let (from, steps_before) = (walk.place(), walk.steps().len());
        for &side in sides {
            if let Err(blocked) = walk.step(puzzle, side) {
                let refusal = Refusal::Blocked(puzzle.grid.heading(from.cell, side), blocked);
                self.emit(Event::Refused(refusal));
                return Some(());
            }
        }
        while run && steering::onward(puzzle, walk).is_some_and(|side| walk.step(puzzle, side).is_ok()) {}
        let event = Event::Moved { steps: walk.steps().len() - steps_before, found_key: walk.place().keys > from.keys };
        self.stopwatch = self.stopwatch.start(now).lap(now);
        if puzzle.is_goal(walk.place().cell) {
            self.stopwatch = self.stopwatch.stop(now);
            self.ending = Some(Ending::Reached);
        }
        self.emit(event);
        Some(())
    }

    fn undo(&mut self, run: bool, now: Millis) -> Option<()> {
        let Build::Ready { puzzle, walk } = &mut self.build else { return None };
        let walk = Rc::make_mut(walk);
        walk.undo(&puzzle.grid);
        while run && steering::onward(puzzle, walk).is_some() {
            walk.undo(&puzzle.grid);
        }
        self.stopwatch = self.stopwatch.start(now).lap(now);
        self.emit(Event::Undone);
        Some(())
    }

    /// Time spent and help seen since the restart still count.
    fn undo_restart(&mut self, now: Millis) -> Option<()> {
        let earlier = self.before_restart.take()?;
        let time = earlier.stopwatch.banked().saturating_add(self.stopwatch.elapsed(now));
        self.build = earlier.build.clone();
        self.stopwatch = Stopwatch::stopped_at(time).start(now);
        self.is_assisted |= earlier.is_assisted;
        self.is_second_try = earlier.is_second_try;
        self.emit(Event::RestartUndone);
        Some(())
    }
}
