//! The actions that change a game of Minesweeper.

use super::event::Event;
use super::field::{Effect, Tile};
use super::history::{Click, History, Move};
use super::recipe::Recipe;
use super::state::Minesweeper;
use crate::base::game::Game;
use crate::base::job::{Failure, Pending};
use crate::base::stopwatch::{Millis, Stopwatch};
use crate::mines::jobs::{MinesAnswer, MinesJob};
use crate::mines::rules::{Cell, Mode, generate_quickly};

pub enum Action {
    Play(Click, Cell),
    Hint,
    Odds(bool),
    Practice(bool),
    /// Takes back the click that lost.
    Undo,
    Retry,
    /// A retry has begun as a game of its own. What it shows could be used to finish this one.
    RetriedElsewhere,
    /// The mines are being saved to a file.
    Export,
    Pause(bool),
    /// The page went out of sight, or came back.
    Hidden(bool),
    Answer(Pending<MinesJob>, Result<MinesAnswer, Failure>),
    /// Stops the search for a board.
    Cancel,
}

impl Minesweeper {
    pub(super) fn perform(&mut self, action: Action, now: Millis) -> Option<()> {
        let is_live = !self.is_over() && !self.is_paused && !self.is_generating();
        match action {
            Action::Play(click, cell) if is_live && cell < self.field.size().cells() => {
                self.play(click, cell, now)?;
            }
            Action::Hint if is_live && self.awaits_mines() => self.emit(Event::FirstIsSafe),
            Action::Hint if is_live => {
                self.coach.ask_for_more();
                self.is_assisted = true;
                self.emit(Event::Hint);
            }
            Action::Odds(on) if is_live && on != self.coach.shows_odds => {
                self.coach.shows_odds = on;
                self.pending.take_if(|pending| matches!(pending.job(), MinesJob::Odds(_)));
                self.emit(Event::Odds);
            }
            Action::Practice(on) if on != self.is_practice && !self.setup.is_analysis() => {
                self.is_practice = on;
                self.emit(Event::Practice);
            }
            Action::Undo if self.can_undo() => {
                self.go_back_to(self.history.iter().take(self.history.count() - 1).collect(), Event::Undone);
                self.is_assisted = true;
                if self.can_pause() {
                    self.stopwatch = self.stopwatch.start(now);
                }
            }
            Action::Retry if self.field.layout().is_some() && self.history.count() > 0 => self.retry(),
            Action::RetriedElsewhere if !self.is_over() => self.is_second_try = true,
            Action::Export if self.has_secret_mines() => {
                self.is_assisted = true;
                self.emit(Event::Exported);
            }
            Action::Pause(on) if on != self.is_paused && self.can_pause() => {
                self.is_paused = on;
                self.interrupt(on, now);
                self.emit(Event::Unpaused);
            }
            Action::Hidden(true) if self.stopwatch.is_running() => self.interrupt(true, now),
            Action::Hidden(false) if self.awaits_showing() => self.interrupt(false, now),
            Action::Answer(job, answer) if self.pending.as_ref() == Some(&job) => {
                self.pending = None;
                match answer {
                    Ok(answer) => self.receive(job.job(), answer, now),
                    Err(failure) => {
                        // Asking again at once would only fail again. The player's next action asks.
                        self.emit(Event::WorkerFailed(failure));
                        return Some(());
                    }
                }
            }
            Action::Cancel if self.is_generating() => {
                self.pending = None;
                self.emit(Event::Cancelled);
            }
            _ => return None,
        }
        self.note_help();
        self.ask_solver();
        Some(())
    }

    /// A retry that is saved as a game of its own, so that the first try stays among the recent games. `None` if
    /// `Action::Retry` is to start over in place: a retry repeats the first click, so nothing is lost if that is the
    /// only one.
    pub fn retry_as_new_game(&self) -> Option<Self> {
        let mut game = (self.is_over() || self.history.count() >= 2).then(|| self.clone())?;
        game.perform(Action::Retry, 0).map(|()| game)
    }

    fn retry(&mut self) {
        let start = self.start().map(|cell| Move { click: Click::Open, cell, time: 0 });
        (self.stopwatch, self.is_second_try, self.is_kept) = (Stopwatch::default(), true, true);
        self.recording = None;
        self.go_back_to(start.into_iter().collect(), Event::Retried);
    }

    /// Gives the worker the coach's next question, unless it has a job already.
    pub(super) fn ask_solver(&mut self) {
        if self.pending.is_none() && !self.awaits_mines() {
            self.pending = self.coach.question(&self.field).map(Pending::new);
        }
    }

    fn play(&mut self, click: Click, cell: Cell, now: Millis) -> Option<()> {
        let tile = self.field.tile(cell);
        if click == Click::Flag && matches!(tile, Tile::Open(_)) {
            // Not a click to count: it is how half of all two-button chords begin.
            return None;
        }
        if matches!(click, Click::Open | Click::Chord) && self.setup.is_analysis() {
            self.emit(Event::OnlyAnalysis);
        } else if self.awaits_mines() && self.setup.start.is_some() {
            self.emit(Event::Ready);
            self.open_given_start();
        } else if self.awaits_mines() && click == Click::Open && tile.can_open() && !self.lay_mines(cell) {
            self.emit(Event::Ready);
        } else {
            let is_timed = self.field.layout().is_some() && (click == Click::Open || self.field.opened() > 0);
            if is_timed {
                (self.stopwatch, self.is_interrupted) = (self.stopwatch.start(now).lap(now), false);
            }
            let effect = self.enter(click, cell)?;
            self.emit(Event::Played(cell, effect));
        }
        Some(())
    }

    /// Plays a click at the timer's last reading.
    pub(super) fn enter(&mut self, click: Click, cell: Cell) -> Option<Effect> {
        let effect = self.field.play(click, cell)?;
        self.history.push(Move { click, cell, time: self.stopwatch.banked() });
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
        let Some(Recipe { spec, grade }) = self.setup.recipe() else { return false };
        if let Some(grade) = grade {
            self.pending = Some(Pending::new(MinesJob::GenerateGraded { spec, grade, start }));
            return false;
        }
        // Well past Expert's density, the quick search would spend its whole budget for nothing.
        let is_hopeless = spec.mode == Mode::NoGuess && 4 * spec.mines > spec.size.cells();
        let is_laid = !is_hopeless && generate_quickly(&spec, start).is_some_and(|layout| self.field.lay(layout));
        self.pending = (!is_laid).then(|| Pending::new(MinesJob::Generate { spec, start }));
        is_laid
    }

    pub(super) fn open_given_start(&mut self) {
        if let Some(start) = self.setup.start.filter(|_| self.history.count() == 0)
            && (!self.awaits_mines() || self.lay_mines(start))
        {
            self.enter(Click::Open, start);
        }
    }

    fn receive(&mut self, job: &MinesJob, answer: MinesAnswer, now: Millis) {
        match (job, answer) {
            (&MinesJob::Generate { start, .. }, MinesAnswer::Generated(Ok(layout)))
            | (&MinesJob::GenerateGraded { start, .. }, MinesAnswer::Graded(Ok(layout))) => {
                if self.field.lay(layout) && self.setup.start.is_none() {
                    self.play(Click::Open, start, now);
                }
                self.open_given_start();
            }
            (_, MinesAnswer::Generated(Err(not_found))) => self.emit(Event::NotFound(not_found)),
            (_, MinesAnswer::Graded(Err(not_found))) => self.emit(Event::GradeNotFound(not_found)),
            (_, answer) => self.coach.learn(answer),
        }
    }

    fn go_back_to(&mut self, history: History, event: Event) {
        self.field = self.field_after(&history, history.count());
        self.history = history;
        self.coach.forget();
        (self.is_paused, self.is_interrupted, self.pending) = (false, false, None);
        self.emit(event);
    }

    fn interrupt(&mut self, begins: bool, now: Millis) {
        if begins {
            self.is_interrupted |= self.stopwatch.is_running();
            self.stopwatch = self.stopwatch.stop(now);
        } else if std::mem::take(&mut self.is_interrupted) {
            self.stopwatch = self.stopwatch.start(now);
        }
    }

    /// Nothing can be given away before the mines are laid, nor after the end.
    fn has_secret_mines(&self) -> bool {
        self.field.layout().is_some() && !self.is_over()
    }

    fn note_help(&mut self) {
        self.is_assisted |= self.has_secret_mines() && (self.is_practice || self.coach.shows_odds);
    }
}
