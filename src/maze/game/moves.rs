//! The actions that change a game in a maze.

use std::rc::Rc;

use super::event::Event;
use super::state::{Build, Ending, MazeGame, STEPS_OF_A_TRY};
use crate::base::game::Game;
use crate::base::job::Pending;
use crate::base::stopwatch::{Millis, Stopwatch};
use crate::maze::jobs::{BuildError, Built, MazeJob};
use crate::maze::rules::grid::Side;
use crate::maze::rules::steering::{self, Refusal};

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
    /// The solution, or what the fog hides, has gone into a file or on to paper.
    Reveal,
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
                self.note_help();
                self.emit(Event::SolutionToggled);
            }
            Action::Reveal if self.is_help_news() => self.note_help(),
            _ if !self.is_playable() => return None,
            Action::Walk { .. } | Action::Undo { .. } | Action::Tick | Action::Pause
                if self.time_left(now) == Some(0) =>
            {
                self.stopwatch = Stopwatch::stopped_at(self.time_limit()?);
                self.ending = Some(Ending::Late);
                self.emit(Event::TimeUp);
            }
            Action::Walk { sides, run } => {
                self.walk(&sides, run, now)?;
                self.walked = self.walked.max(self.steps().min(STEPS_OF_A_TRY));
            }
            Action::Undo { .. } if self.steps() == 0 => self.undo_restart(now)?,
            Action::Undo { run } => self.undo(run, now)?,
            Action::Pause if self.stopwatch.is_running() => self.stopwatch = self.stopwatch.stop(now),
            Action::Hint => {
                self.note_help();
                self.emit(Event::Hinted);
            }
            _ => return None,
        }
        Some(())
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
}
