//! A game in a maze: its state, its actions and its reducer.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::jobs::{Built, Fault, MazeJob, build};
use super::rules::geometry::Point;
use super::rules::grid::Side;
use super::rules::heading::Heading;
use super::rules::puzzle::Puzzle;
use super::rules::setup::Setup;
use super::rules::spec::Spec;
use super::rules::steering::{self, Refusal};
use super::rules::walk::{Walk, pack_moves, unpack_moves};
use crate::base::game::{Game, Kind, Score, Stage};
use crate::base::job::Pending;
use crate::base::stopwatch::{Millis, Stopwatch};

/// A game with fewer steps than this is not worth keeping.
const STEPS_UNDERWAY: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Push {
    Key(Heading),
    Swipe(Point),
    /// A point in the maze's own units, as is a drag's.
    Tap(Point),
    Drag(Point),
}

pub enum Action {
    /// With `run`, the player goes on to the next junction.
    Move {
        push: Push,
        run: bool,
        now: Millis,
    },
    Undo {
        run: bool,
        now: Millis,
    },
    Restart,
    Hint,
    ToggleSolution,
    /// Asks where the player and the goal are.
    Locate,
    /// The time limit may have passed.
    Tick(Millis),
    /// The page is hidden, covered or left. The next move starts the clock again.
    Pause(Millis),
    Built(Pending<MazeJob>, Result<Built, Fault>),
    /// Tries again after `Fault::Stopped`.
    Rebuild,
}

/// What the last action did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Opened,
    Moved {
        steps: usize,
        found_key: bool,
    },
    Refused(Refusal),
    Undone,
    /// A restart was undone.
    Recovered,
    Restarted,
    Hinted,
    SolutionToggled,
    Located,
    Expired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Reached,
    Late,
}

#[derive(Clone)]
pub enum Board {
    /// A large maze is on its way from the worker, with the saved moves replayed.
    Building(Pending<MazeJob>),
    Failed(Fault),
    Ready {
        puzzle: Rc<Puzzle>,
        walk: Rc<Walk>,
    },
}

#[derive(Clone)]
pub struct MazeGame {
    pub setup: Rc<Setup>,
    pub board: Board,
    pub watch: Stopwatch,
    pub ending: Option<Ending>,
    /// A hint or the solution has been shown.
    pub assisted: bool,
    /// The maze was known before this try began.
    pub repeated: bool,
    pub shows_solution: bool,
    pub event: Event,
    /// Counts the events, so that one can be told from the same one again.
    pub events: u32,
    /// `setup` as it is saved. An imported maze is too long to write out again with every move.
    setup_text: Rc<str>,
    /// The saved moves, until there is a board to replay them on.
    waiting_moves: Rc<[Side]>,
    /// The unfinished try that a restart ended, which undoing from the start brings back.
    abandoned: Option<Rc<Self>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    maze: Rc<str>,
    steps: u32,
    moves: String,
    time: Millis,
    ending: Option<Ending>,
    assisted: bool,
    repeated: bool,
}

impl MazeGame {
    pub fn new(setup: Setup) -> Self {
        Self::resume(setup, Vec::new(), None)
    }

    fn resume(setup: Setup, moves: Vec<Side>, ending: Option<Ending>) -> Self {
        let mut game = Self {
            setup_text: setup.to_text().into(),
            setup: Rc::new(setup),
            board: Board::Failed(Fault::Stopped),
            watch: Stopwatch::default(),
            ending,
            assisted: false,
            repeated: false,
            shows_solution: false,
            event: Event::Opened,
            events: 0,
            waiting_moves: moves.into(),
            abandoned: None,
        };
        game.start_building();
        game
    }

    /// The same maze from its start. What the player has learnt of it still counts against a record, except in the
    /// classic maze, which is always the same.
    #[must_use]
    pub fn again(&self) -> Self {
        let mut game = Self { watch: Stopwatch::default(), ending: None, shows_solution: false, ..self.clone() };
        let is_classic = *self.setup == Setup::Classic;
        game.repeated = !is_classic && (self.repeated || self.steps() >= STEPS_UNDERWAY);
        game.assisted &= !is_classic;
        if self.ending.is_some() {
            game.abandoned = None;
        } else if self.steps() >= if self.abandoned.is_some() { STEPS_UNDERWAY } else { 1 } {
            game.abandoned = Some(Rc::new(Self { abandoned: None, ..self.clone() }));
        }
        if let Board::Ready { puzzle, walk } = &mut game.board {
            *walk = Rc::new(Walk::new(puzzle, self.setup.has_fog()));
        } else {
            game.waiting_moves = Rc::default();
            game.start_building();
        }
        game.report(Event::Restarted);
        game
    }

    /// Counts a saved game against this one's record, if it was a try at the same generated maze.
    pub fn recall(&mut self, earlier: &Record) {
        let layout = |setup: &Setup| setup.spec().map(|spec| Spec { fog: false, timed: false, ..spec });
        // An imported maze may be long to read, and sets no record anyway.
        let other = Some(&earlier.maze).filter(|text| !text.contains("walls=")).and_then(|text| Setup::from_text(text));
        if other.as_ref().and_then(layout).is_some_and(|other| Some(other) == layout(&self.setup)) {
            self.assisted |= earlier.assisted;
            self.repeated |= earlier.repeated || earlier.ending.is_some() || earlier.steps as usize >= STEPS_UNDERWAY;
        }
    }

    pub fn can_undo(&self) -> bool {
        self.ending.is_none() && self.ready().is_some() && (self.steps() > 0 || self.abandoned.is_some())
    }

    pub fn ready(&self) -> Option<(&Rc<Puzzle>, &Rc<Walk>)> {
        match &self.board {
            Board::Ready { puzzle, walk } => Some((puzzle, walk)),
            _ => None,
        }
    }

    pub fn steps(&self) -> usize {
        self.ready().map_or(self.waiting_moves.len(), |(_, walk)| walk.steps().len())
    }

    /// Ten seconds, and three more for every four steps of the shortest route; twice that in fog.
    pub fn time_limit(&self) -> Option<Millis> {
        let (puzzle, _) = self.ready().filter(|_| self.setup.is_timed())?;
        let seconds = 10 + (Millis::from(puzzle.shortest) * 3).div_ceil(4);
        Some(seconds * if self.setup.has_fog() { 2000 } else { 1000 })
    }

    /// The side that the hint on show points to.
    pub fn hint(&self) -> Option<Side> {
        let (puzzle, walk) = self.ready().filter(|_| self.event == Event::Hinted)?;
        puzzle.hint(walk.place())
    }

    fn start_building(&mut self) {
        if self.setup.is_small() {
            self.finish_building(build(&self.setup, &self.waiting_moves, &mut |_| {}));
        } else {
            let job = MazeJob::Build { setup: Rc::clone(&self.setup), moves: self.waiting_moves.to_vec() };
            self.board = Board::Building(Pending::new(job));
        }
    }

    fn finish_building(&mut self, built: Result<Built, Fault>) {
        self.board = match built {
            Err(fault) => Board::Failed(fault),
            Ok(Built { puzzle, walk })
                if puzzle.is_goal(walk.place().cell) != (self.ending == Some(Ending::Reached)) =>
            {
                Board::Failed(Fault::BadMoves)
            }
            Ok(Built { puzzle, walk }) => Board::Ready { puzzle, walk },
        };
    }

    fn report(&mut self, event: Event) {
        self.event = event;
        self.events = self.events.wrapping_add(1);
    }

    /// Ends the game if its time is up, and says whether it did.
    fn expire(&mut self, now: Millis) -> bool {
        let Some(limit) = self.time_limit().filter(|&limit| self.watch.elapsed(now) >= limit) else { return false };
        self.watch = Stopwatch::stopped_at(limit);
        self.ending = Some(Ending::Late);
        true
    }

    fn push(&mut self, push: Push, run: bool, now: Millis) -> Option<()> {
        let Board::Ready { puzzle, walk } = &mut self.board else { return None };
        let (from, steps_before) = (walk.place(), walk.steps().len());
        let sides = match push {
            Push::Key(heading) => steering::by_heading(puzzle, walk, heading).map(|side| vec![side]),
            Push::Swipe(swipe) => Ok(vec![steering::by_swipe(puzzle, from.cell, swipe)?]),
            Push::Tap(target) => Ok(vec![steering::by_tap(puzzle, from.cell, target)?]),
            Push::Drag(target) => Ok(Some(steering::by_drag(puzzle, from, target)).filter(|sides| !sides.is_empty())?),
        };
        let refused = |side, blocked| Refusal::Blocked(puzzle.grid.heading(from.cell, side), blocked);
        let taken = sides.and_then(|sides| {
            sides
                .into_iter()
                .try_for_each(|side| Rc::make_mut(walk).step(puzzle, side).map_err(|why| refused(side, why)))
        });
        if let Err(refusal) = taken {
            self.report(Event::Refused(refusal));
            return Some(());
        }
        while let Some(side) = steering::onward(puzzle, walk).filter(|_| run && !matches!(push, Push::Drag(_))) {
            if Rc::make_mut(walk).step(puzzle, side).is_err() {
                break;
            }
        }
        let event = Event::Moved { steps: walk.steps().len() - steps_before, found_key: walk.place().keys > from.keys };
        self.watch = self.watch.start(now).lap(now);
        if puzzle.is_goal(walk.place().cell) {
            self.watch = self.watch.stop(now);
            self.ending = Some(Ending::Reached);
        }
        self.report(event);
        Some(())
    }

    /// Time spent and help seen since the restart still count.
    fn recover(&mut self, now: Millis) -> Option<()> {
        let earlier = self.abandoned.take()?;
        self.board = earlier.board.clone();
        self.watch = Stopwatch::stopped_at(earlier.watch.banked().saturating_add(self.watch.elapsed(now))).start(now);
        self.assisted |= earlier.assisted;
        self.repeated = earlier.repeated;
        self.report(Event::Recovered);
        Some(())
    }

    fn undo(&mut self, run: bool, now: Millis) -> Option<()> {
        let Board::Ready { puzzle, walk } = &mut self.board else { return None };
        let walk = Rc::make_mut(walk);
        walk.undo(&puzzle.grid);
        while run && steering::onward(puzzle, walk).is_some() {
            walk.undo(&puzzle.grid);
        }
        self.watch = self.watch.start(now).lap(now);
        self.report(Event::Undone);
        Some(())
    }

    /// `None` if the action changes nothing.
    fn apply(&mut self, action: Action) -> Option<()> {
        let is_ready = self.ready().is_some();
        match action {
            Action::Built(job, built) if matches!(&self.board, Board::Building(awaited) if *awaited == job) => {
                self.finish_building(built);
            }
            Action::Rebuild if matches!(self.board, Board::Failed(Fault::Stopped)) => self.start_building(),
            Action::Restart if is_ready => *self = self.again(),
            Action::Locate if is_ready => self.report(Event::Located),
            Action::ToggleSolution if is_ready => {
                self.shows_solution ^= true;
                self.assisted |= self.ending.is_none();
                self.report(Event::SolutionToggled);
            }
            _ if !is_ready || self.ending.is_some() => return None,
            Action::Move { now, .. } | Action::Undo { now, .. } | Action::Tick(now) | Action::Pause(now)
                if self.expire(now) =>
            {
                self.report(Event::Expired);
            }
            Action::Move { push, run, now } => self.push(push, run, now)?,
            Action::Undo { now, .. } if self.steps() == 0 => self.recover(now)?,
            Action::Undo { run, now } => self.undo(run, now)?,
            Action::Pause(now) if self.watch.is_running() => self.watch = self.watch.stop(now),
            Action::Hint => {
                self.assisted = true;
                self.report(Event::Hinted);
            }
            _ => return None,
        }
        Some(())
    }
}

impl Game for MazeGame {
    const KIND: Kind = Kind::Maze;
    type Action = Action;
    type Record = Record;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut next = Self::clone(&self);
        next.apply(action).map_or(self, |()| Rc::new(next))
    }

    fn record(&self) -> Record {
        let moves = self.ready().map_or_else(|| self.waiting_moves.to_vec(), |(_, walk)| walk.moves());
        Record {
            maze: Rc::clone(&self.setup_text),
            steps: moves.len() as u32,
            moves: pack_moves(&moves),
            time: self.watch.banked(),
            ending: self.ending,
            assisted: self.assisted,
            repeated: self.repeated,
        }
    }

    fn restore(record: Record) -> Option<Self> {
        let Record { maze, steps, moves, time, ending, assisted, repeated } = record;
        let setup = Setup::from_text(&maze).filter(|setup| ending != Some(Ending::Late) || setup.is_timed())?;
        let game = Self::resume(setup, unpack_moves(&moves, steps as usize)?, ending);
        let is_sound = !matches!(game.board, Board::Failed(_));
        is_sound.then(|| Self { watch: Stopwatch::stopped_at(time), assisted, repeated, ..game })
    }

    fn stage(&self) -> Stage {
        match self.steps() {
            _ if self.ending.is_some() => Stage::Finished,
            // Kept, so that the help still counts when the maze is opened again.
            _ if self.assisted && self.setup.spec().is_some() => Stage::Underway,
            0 => Stage::Fresh,
            1..STEPS_UNDERWAY => Stage::Begun,
            _ => Stage::Underway,
        }
    }

    fn score(&self) -> Option<Score> {
        // Any winning score on a daily maze would add to the streak.
        if self.assisted && matches!(*self.setup, Setup::Daily(_)) {
            return None;
        }
        Some(Score {
            won: self.ending? == Ending::Reached,
            level: self.setup.records_name().filter(|_| !self.assisted && !self.repeated),
            time: self.watch.banked(),
            moves: self.steps() as u32,
        })
    }
}
