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

/// Fewer steps than this make no later try a second one.
pub(super) const STEPS_OF_A_TRY: usize = 3;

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

/// A try that a restart ended, packed as it is saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct KeptTry {
    pub steps: u32,
    pub moves: Rc<str>,
    pub time: Millis,
    /// Whether it was a second try.
    pub repeated: bool,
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
    /// Whether a hint or the solution has been shown, in this try or before it.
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
    /// The tries that restarts ended, oldest first. Undoing from the start brings back the last.
    pub(super) before_restart: Vec<KeptTry>,
    /// The most steps that the game has had, undone or not, counted up to `STEPS_OF_A_TRY`.
    pub(super) walked: usize,
    /// Whether all of the help was given in another saved game, so that this one may still be untouched.
    pub(super) is_help_inherited: bool,
    /// Whether the solution was first seen after the ending. That counts against later tries, and not this one.
    pub(super) is_helped_afterwards: bool,
}

impl MazeGame {
    pub fn new(setup: Setup) -> Self {
        Self::resume(setup, Vec::new(), None)
    }

    /// With a walk that is replayed through the rules.
    pub fn resume(setup: Setup, moves: Vec<Side>, ending: Option<Ending>) -> Self {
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
            walked: moves.len().min(STEPS_OF_A_TRY),
            saved_moves: moves.into(),
            before_restart: Vec::new(),
            is_help_inherited: false,
            is_helped_afterwards: false,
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
        self.is_playable() && (self.steps() > 0 || !self.before_restart.is_empty())
    }

    pub fn steps(&self) -> usize {
        self.ready().map_or(self.saved_moves.len(), |(_, walk)| walk.steps().len())
    }

    pub(super) fn moves(&self) -> Vec<Side> {
        self.ready().map_or_else(|| self.saved_moves.to_vec(), |(_, walk)| walk.moves())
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
