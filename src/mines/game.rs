//! A game of Minesweeper and its reducer.

use std::rc::Rc;

use super::coach::Coach;
use super::field::{Effect, Field, Outcome, Tile};
use super::jobs::{MinesAnswer, MinesJob};
use super::level::{DAILY, records_key};
use super::moves::{Click, Move, Moves};
use super::record::Record;
use super::rules::{Cell, Imported, Mode, NotFound, generate_quickly};
use super::setup::{Setup, Source};
use crate::base::calendar::Day;
use crate::base::game::{Game, Kind, Score, Stage};
use crate::base::job::Pending;
use crate::base::stopwatch::{Millis, Stopwatch};

pub enum Action {
    Play(Click, Cell, Millis),
    Hint,
    Odds(bool),
    Practice(bool),
    /// Takes back the click that lost.
    Undo,
    Retry,
    Pause(bool, Millis),
    /// The page went out of sight, or came back.
    Hidden(bool, Millis),
    /// With no answer, the worker failed.
    Answer(Pending<MinesJob>, Option<MinesAnswer>, Millis),
    /// Stops the search for a board.
    Cancel,
}

/// The latest thing that happened, for the message line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Ready,
    /// The game came from a save.
    Resumed,
    Unpaused,
    Played(Cell, Effect),
    /// A cell cannot be opened in a position for analysis.
    OnlyAnalysis,
    Hint,
    /// A hint was asked for while any click is safe.
    FirstIsSafe,
    Odds,
    Practice,
    Undone,
    Retried,
    NotFound(NotFound),
    Cancelled,
    WorkerFailed,
}

#[derive(Clone, Debug)]
pub struct Minesweeper {
    pub(super) setup: Setup,
    pub(super) field: Field,
    pub(super) moves: Moves,
    pub(super) stopwatch: Stopwatch,
    pub(super) is_assisted: bool,
    pub(super) is_practice: bool,
    pub(super) is_daily: bool,
    pub(super) news: News,
    /// Counts the news, so that the same news twice can be told apart.
    beat: u32,
    is_paused: bool,
    /// The timer was stopped by a pause or a hidden page, and goes on when that ends.
    is_interrupted: bool,
    coach: Coach,
    pending: Option<Pending<MinesJob>>,
}

impl Minesweeper {
    pub fn new(setup: Setup) -> Self {
        let mut game = Self::untouched(setup);
        game.open_given_start();
        game
    }

    pub fn of_day(day: Day) -> Self {
        Self { is_daily: true, ..Self::new(Setup::daily(day)) }
    }

    /// Makes a new game a retry, because the player has seen its board.
    #[must_use]
    pub fn seen_before(self) -> Self {
        Self { is_assisted: true, news: News::Retried, ..self }
    }

    pub fn imported(imported: Imported) -> Self {
        match imported {
            Imported::Board { layout, start } => Self::new(Setup { source: Source::Exact(Rc::new(layout)), start }),
            Imported::Position { position, flags } => {
                let mut game = Self::new(Setup { source: Source::Clues(Rc::new(position)), start: None });
                for cell in flags {
                    game.enter(Click::Flag, cell);
                }
                game
            }
        }
    }

    /// Carries the practice switch over from the game before.
    #[must_use]
    pub fn practising(mut self, is_practice: bool) -> Self {
        self.is_practice = is_practice;
        self.note_help();
        self
    }

    pub(super) fn untouched(setup: Setup) -> Self {
        Self {
            field: setup.field(),
            setup,
            moves: Moves::default(),
            stopwatch: Stopwatch::default(),
            is_assisted: false,
            is_practice: false,
            is_daily: false,
            news: News::Ready,
            beat: 0,
            is_paused: false,
            is_interrupted: false,
            coach: Coach::default(),
            pending: None,
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    pub fn stopwatch(&self) -> Stopwatch {
        self.stopwatch
    }

    pub fn coach(&self) -> &Coach {
        &self.coach
    }

    pub fn pending(&self) -> Option<&Pending<MinesJob>> {
        self.pending.as_ref()
    }

    pub fn news(&self) -> News {
        self.news
    }

    pub fn beat(&self) -> u32 {
        self.beat
    }

    pub fn is_assisted(&self) -> bool {
        self.is_assisted
    }

    pub fn is_practice(&self) -> bool {
        self.is_practice
    }

    pub fn is_daily(&self) -> bool {
        self.is_daily
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn is_over(&self) -> bool {
        self.field.outcome().is_some()
    }

    /// Whether there is a timer to stop and a field to hide.
    pub fn can_pause(&self) -> bool {
        self.field.layout().is_some() && self.field.opened() > 0 && !self.is_over()
    }

    pub fn is_generating(&self) -> bool {
        matches!(self.pending.as_ref().map(Pending::job), Some(MinesJob::Generate { .. }))
    }

    fn awaits_mines(&self) -> bool {
        self.setup.spec().is_some() && self.field.layout().is_none()
    }

    /// Says whether the action applied.
    fn apply(&mut self, action: Action) -> Option<()> {
        let is_live = !self.is_over() && !self.is_paused && !self.is_generating();
        match action {
            Action::Play(click, cell, now) if is_live && cell < self.field.size().cells() => {
                self.play(click, cell, now)?;
            }
            Action::Hint if is_live && self.awaits_mines() => self.tell(News::FirstIsSafe),
            Action::Hint if is_live => {
                self.coach.ask_for_more();
                self.is_assisted = true;
                self.tell(News::Hint);
            }
            Action::Odds(on) if is_live && on != self.coach.shows_odds => {
                self.coach.shows_odds = on;
                self.pending.take_if(|pending| matches!(pending.job(), MinesJob::Odds(_)));
                self.tell(News::Odds);
            }
            Action::Practice(on) if on != self.is_practice && !self.setup.is_analysis() => {
                self.is_practice = on;
                self.tell(News::Practice);
            }
            Action::Undo if matches!(self.field.outcome(), Some(Outcome::Lost(_))) => {
                self.go_back_to(self.moves.iter().take(self.moves.count() - 1).collect(), News::Undone);
            }
            Action::Retry if self.field.layout().is_some() && self.moves.count() > 0 => {
                let start = self.start().map(|cell| Move { click: Click::Open, cell, time: 0 });
                self.stopwatch = Stopwatch::default();
                self.go_back_to(start.into_iter().collect(), News::Retried);
            }
            Action::Pause(on, now) if on != self.is_paused && self.can_pause() => {
                self.is_paused = on;
                self.interrupt(on, now);
                self.tell(News::Unpaused);
            }
            Action::Hidden(true, now) if self.stopwatch.is_running() => self.interrupt(true, now),
            Action::Hidden(false, now) if self.is_interrupted && !self.is_paused => self.interrupt(false, now),
            Action::Answer(job, answer, now) if self.pending.as_ref() == Some(&job) => {
                self.pending = None;
                let Some(answer) = answer else {
                    // Asking again at once would only fail again. The player's next action asks.
                    self.tell(News::WorkerFailed);
                    return Some(());
                };
                self.receive(job.job(), answer, now);
            }
            Action::Cancel if self.is_generating() => {
                self.pending = None;
                self.tell(News::Cancelled);
            }
            _ => return None,
        }
        self.note_help();
        self.pending = self.pending.take().or_else(|| self.coach.question(&self.field).map(Pending::new));
        Some(())
    }

    fn play(&mut self, click: Click, cell: Cell, now: Millis) -> Option<()> {
        let tile = self.field.tile(cell);
        if click == Click::Flag && matches!(tile, Tile::Open(_)) {
            // Not a click to count: it is how half of all two-button chords begin.
            return None;
        }
        if click != Click::Flag && self.setup.is_analysis() {
            self.tell(News::OnlyAnalysis);
        } else if self.awaits_mines() && self.setup.start.is_some() {
            self.tell(News::Ready);
            self.open_given_start();
        } else if self.awaits_mines() && (click, tile) == (Click::Open, Tile::Hidden) && !self.lay_mines(cell) {
            self.tell(News::Ready);
        } else {
            let is_timed = self.field.layout().is_some() && (click == Click::Open || self.field.opened() > 0);
            if is_timed {
                (self.stopwatch, self.is_interrupted) = (self.stopwatch.start(now).lap(now), false);
            }
            let effect = self.enter(click, cell)?;
            self.tell(News::Played(cell, effect));
        }
        Some(())
    }

    /// Plays a click at the timer's last reading.
    fn enter(&mut self, click: Click, cell: Cell) -> Option<Effect> {
        let effect = self.field.play(click, cell)?;
        self.moves.push(Move { click, cell, time: self.stopwatch.banked() });
        if matches!(effect, Effect::Opened(_) | Effect::Chorded(_) | Effect::Exploded) {
            self.coach.forget();
            self.pending = None;
        }
        if self.is_over() {
            self.stopwatch = Stopwatch::stopped_at(self.stopwatch.banked());
        }
        Some(effect)
    }

    /// Says whether they are laid. If not, the worker has been asked.
    fn lay_mines(&mut self, start: Cell) -> bool {
        let Some(&spec) = self.setup.spec() else { return false };
        // Well past Expert's density, the quick search would spend its whole budget for nothing.
        let is_hopeless = spec.mode == Mode::NoGuess && 4 * spec.mines > spec.size.cells();
        let is_laid = !is_hopeless && generate_quickly(&spec, start).is_some_and(|layout| self.field.lay(layout));
        self.pending = (!is_laid).then(|| Pending::new(MinesJob::Generate { spec, start }));
        is_laid
    }

    pub(super) fn open_given_start(&mut self) {
        if let Some(start) = self.setup.start.filter(|_| self.moves.count() == 0)
            && (!self.awaits_mines() || self.lay_mines(start))
        {
            self.enter(Click::Open, start);
        }
    }

    fn receive(&mut self, job: &MinesJob, answer: MinesAnswer, now: Millis) {
        match (job, answer) {
            (&MinesJob::Generate { start, .. }, MinesAnswer::Generated(Ok(layout))) => {
                if self.field.lay(layout) && self.setup.start.is_none() {
                    self.play(Click::Open, start, now);
                }
                self.open_given_start();
            }
            (_, MinesAnswer::Generated(Err(not_found))) => self.tell(News::NotFound(not_found)),
            (_, answer) => self.coach.learn(answer),
        }
    }

    fn go_back_to(&mut self, moves: Moves, news: News) {
        self.field = self.field_after(&moves, moves.count());
        self.moves = moves;
        self.coach.forget();
        (self.is_assisted, self.is_paused, self.is_interrupted, self.pending) = (true, false, false, None);
        self.tell(news);
    }

    fn interrupt(&mut self, begins: bool, now: Millis) {
        if begins {
            self.is_interrupted |= self.stopwatch.is_running();
            self.stopwatch = self.stopwatch.stop(now);
        } else if std::mem::take(&mut self.is_interrupted) {
            self.stopwatch = self.stopwatch.start(now);
        }
    }

    /// Odds and practice give nothing away before the mines are laid, nor after the end.
    fn note_help(&mut self) {
        let could_help = self.field.layout().is_some() && !self.is_over();
        self.is_assisted |= could_help && (self.is_practice || self.coach.shows_odds);
    }

    fn tell(&mut self, news: News) {
        (self.news, self.beat) = (news, self.beat.wrapping_add(1));
    }
}

impl Game for Minesweeper {
    const KIND: Kind = Kind::Mines;
    type Action = Action;
    type Record = Record;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut next = Self::clone(&self);
        next.apply(action).map_or(self, |()| Rc::new(next))
    }

    fn record(&self) -> Record {
        Record::of(self)
    }

    fn restore(record: Record) -> Option<Self> {
        let mut game = record.replay()?;
        game.pending = game.pending.take().or_else(|| game.coach.question(&game.field).map(Pending::new));
        Some(game)
    }

    fn stage(&self) -> Stage {
        match self.moves.count() {
            _ if self.is_over() => Stage::Finished,
            0 => Stage::Fresh,
            // One click with help may have shown the whole board, and only a kept game tells of that.
            1 if !self.is_assisted => Stage::Begun,
            _ => Stage::Underway,
        }
    }

    fn score(&self) -> Option<Score> {
        let level = if self.is_daily { Some(DAILY.slug.to_owned()) } else { self.setup.own_spec().map(records_key) };
        Some(Score {
            won: self.field.outcome()? == Outcome::Won,
            level: level.filter(|_| !self.is_assisted),
            time: self.stopwatch.banked(),
            moves: self.moves.count() as u32,
        })
    }
}
