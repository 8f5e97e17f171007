//! What a game in a maze holds, and what can be asked of it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::event::Event;
use crate::base::job::Pending;
use crate::base::stopwatch::{Millis, Stopwatch};
use crate::maze::jobs::{self, BuildError, Built, MazeJob};
use crate::maze::rules::grid::Side;
use crate::maze::rules::puzzle::Puzzle;
use crate::maze::rules::setup::Setup;
use crate::maze::rules::walk::Walk;

/// A game with fewer steps than this is dropped when another replaces it, and makes no later try a second one.
pub(super) const STEPS_UNDERWAY: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// The player reached the goal.
    Reached,
    /// The time limit passed.
    Late,
}

/// How far the making of the maze has got.
#[derive(Clone)]
pub enum Build {
    /// The worker is making a large maze, and replaying the saved moves in it.
    Running(Pending<MazeJob>),
    Failed(BuildError),
    Ready {
        puzzle: Rc<Puzzle>,
        walk: Rc<Walk>,
    },
}

#[derive(Clone)]
pub struct MazeGame {
    /// Which maze this is.
    pub setup: Rc<Setup>,
    pub build: Build,
    /// Runs from the first step.
    pub stopwatch: Stopwatch,
    /// `None` while the game goes on.
    pub ending: Option<Ending>,
    /// Whether a hint or the solution has been shown.
    pub is_assisted: bool,
    /// Whether the player had walked in this maze before this try began.
    pub is_second_try: bool,
    pub shows_solution: bool,
    /// The latest event.
    pub event: Event,
    /// How many events there have been, so that the same one twice counts as two.
    pub event_count: u32,
    /// `setup` as it is saved. An imported maze is too long to write out again with every move.
    pub(super) setup_text: Rc<str>,
    /// The moves of a restored game, until there is a maze to replay them in.
    pub(super) saved_moves: Rc<[Side]>,
    /// The unfinished try that a restart ended. Undoing from the start brings it back.
    pub(super) before_restart: Option<Rc<Self>>,
}

impl MazeGame {
    pub fn new(setup: Setup) -> Self {
        Self::resume(setup, Vec::new(), None)
    }

    pub(super) fn resume(setup: Setup, moves: Vec<Side>, ending: Option<Ending>) -> Self {
        let mut game = Self {
            setup_text: setup.to_text().into(),
            setup: Rc::new(setup),
            build: Build::Failed(BuildError::Stopped(None)),
            stopwatch: Stopwatch::default(),
            ending,
            is_assisted: false,
            is_second_try: false,
            shows_solution: false,
            event: Event::Opened,
            event_count: 0,
            saved_moves: moves.into(),
            before_restart: None,
        };
        game.start_build();
        game
    }

    pub(super) fn start_build(&mut self) {
        if self.setup.is_small() {
            self.finish_build(jobs::build(&self.setup, &self.saved_moves, &mut |_| {}));
        } else {
            let job = MazeJob::Build { setup: Rc::clone(&self.setup), moves: self.saved_moves.to_vec() };
            self.build = Build::Running(Pending::new(job));
        }
    }

    pub(super) fn finish_build(&mut self, built: Result<Built, BuildError>) {
        let claims_goal = self.ending == Some(Ending::Reached);
        self.build = match built {
            Err(error) => Build::Failed(error),
            Ok(Built { puzzle, walk }) if puzzle.is_goal(walk.place().cell) != claims_goal => {
                Build::Failed(BuildError::BadMoves)
            }
            Ok(Built { puzzle, walk }) => Build::Ready { puzzle, walk },
        };
    }

    /// The maze and the walk in it, once they are made.
    pub fn ready(&self) -> Option<(&Rc<Puzzle>, &Rc<Walk>)> {
        match &self.build {
            Build::Ready { puzzle, walk } => Some((puzzle, walk)),
            Build::Running(_) | Build::Failed(_) => None,
        }
    }

    pub fn pending(&self) -> Option<&Pending<MazeJob>> {
        if let Build::Running(job) = &self.build { Some(job) } else { None }
    }

    pub fn is_daily(&self) -> bool {
        matches!(*self.setup, Setup::Daily(_))
    }

    /// Whether the player can take a step.
    pub fn is_playable(&self) -> bool {
        self.ending.is_none() && self.ready().is_some()
    }

    pub fn can_undo(&self) -> bool {
        self.is_playable() && (self.steps() > 0 || self.before_restart.is_some())
    }

    pub fn steps(&self) -> usize {
        self.ready().map_or(self.saved_moves.len(), |(_, walk)| walk.steps().len())
    }

    /// Ten seconds, and three more for every four steps of the shortest route; twice that in fog.
    pub fn time_limit(&self) -> Option<Millis> {
        let (puzzle, _) = self.ready().filter(|_| self.setup.is_timed())?;
        let seconds = 10 + (Millis::from(puzzle.shortest) * 3).div_ceil(4);
        Some(seconds * if self.setup.has_fog() { 2000 } else { 1000 })
    }

    /// `None` without a time limit.
    pub fn time_left(&self, now: Millis) -> Option<Millis> {
        self.time_limit().map(|limit| limit.saturating_sub(self.stopwatch.elapsed(now)))
    }

    /// The side that the hint on show points to.
    pub fn hint(&self) -> Option<Side> {
        let (puzzle, walk) = self.ready().filter(|_| self.event == Event::Hinted)?;
        puzzle.hint(walk.place())
    }
}
