//! Turning presses into clicks, and keeping the cursor, the camera, the replay and its review.

mod following;

use std::rc::Rc;

use super::camera;
use super::coach::Advice;
use super::controls::Controls;
use super::field::Field;
use super::history::Click;
use super::mouse::Press;
use super::moves::Action;
use super::replay::Replay;
use super::state::Minesweeper;
use crate::base::calendar::Moment;
use crate::base::cursor::CursorStep;
use crate::base::game::{Cause, Interaction, Response};
use crate::base::viewport::{ViewInput, Viewport};
use crate::mines::review::{Finding, Kind, Review};
use crate::mines::rules::{Cell, Size};

/// Begins what a reload keeps, while flag mode is on.
const FLAG_MODE: &str = "flag ";

#[derive(Clone, Debug)]
pub enum Input {
    /// With no `cell`, at the cursor.
    Press {
        press: Press,
        cell: Option<Cell>,
        controls: Controls,
    },
    MoveCursor(CursorStep),
    /// The focus has come to this column and row, and the cursor follows it.
    Focus(usize, usize),
    ToggleFlagMode,
    /// Begins or ends the description of the cells round the cursor.
    Describe(bool),
    Replay(Option<Replay>),
    Reviewed(Reviewed),
    /// Shows what cost most, or else the first finding, as soon as there is a review.
    Review,
    /// Stops the replay before the review's finding with this index, or at its end if there is none.
    ShowFinding(usize),
    View(ViewInput),
}

/// The worker's review of the game. It equals only its own clones, which spares every input a comparison of it all.
#[derive(Clone, Debug)]
pub struct Reviewed(pub Rc<Review>);

impl PartialEq for Reviewed {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MinesInteraction {
    /// Whether a plain press on a hidden cell flags it.
    pub is_flag_mode: bool,
    pub replay: Option<Replay>,
    pub review: Option<Reviewed>,
    /// The index of the review's finding that the replay shows.
    pub finding: Option<usize>,
    /// The cell whose neighbours the message line describes, in place of the game's latest event.
    pub described: Option<Cell>,
    /// How many descriptions there have been, so that the same one twice counts as two.
    pub description_count: u32,
    pub viewport: Viewport,
    /// Whether the player has asked for a review that the worker has yet to give.
    awaits_review: bool,
    /// A column and a row. They may be those of an earlier, larger field.
    cursor: (usize, usize),
    /// The cell that the game last drew attention to. See `following.rs`.
    focal_cell: Option<(Cell, usize)>,
    /// Whether the browser has reported its scrolling since this size of field was first shown. Until then the scroll
    /// bars are unknown, so no cell can be brought into view.
    is_measured: bool,
}

impl Interaction<Minesweeper> for MinesInteraction {
    type Input = Input;

    fn interpret(&mut self, game: &Minesweeper, input: Input, _now: Moment) -> Option<Response<Minesweeper>> {
        let room = self.viewport.room;
        match input {
            Input::Replay(replay) => {
                self.awaits_review = false;
                (self.replay, self.finding, self.described) = (replay.filter(|_| game.is_over()), None, None);
            }
            Input::Reviewed(review) => self.review = Some(review),
            Input::Review if game.is_over() => self.awaits_review = true,
            Input::ShowFinding(index) if game.is_over() => self.show_finding(game, index),
            input => {
                if let Some((click, cell)) = self.on_field(&game.field, &input) {
                    return Some(Response::Act(Action::Play(click, cell)));
                }
            }
        }
        if self.awaits_review {
            let costliest = self.review.as_ref().and_then(|review| review.0.costliest);
            self.show_finding(game, costliest.map_or(0, |(_, index)| index));
            self.awaits_review = self.review.is_none();
        }
        // The replay's bar takes its room after the finding has been brought into view.
        if self.viewport.room != room && self.finding.is_some() {
            self.focal_cell = None;
        }
        self.follow_focal_cell(game);
        None
    }

    fn update(&mut self, cause: Cause, before: &Minesweeper, game: &Minesweeper) {
        if cause == Cause::Opened || (before.is_over(), before.history.last()) != (game.is_over(), game.history.last())
        {
            (self.replay, self.review, self.finding) = (game.recording.as_ref().map(|_| Replay::START), None, None);
            self.awaits_review = false;
        }
        if cause == Cause::Opened || before.event_count != game.event_count {
            self.described = None;
        }
        // A new field of the same size keeps the zoom.
        if before.field.size() != game.field.size() {
            self.frame(game.field.size());
        }
        self.follow_focal_cell(game);
    }

    fn kept(&self) -> String {
        [if self.is_flag_mode { FLAG_MODE } else { "" }, &self.viewport.kept()].concat()
    }

    fn resume(&mut self, kept: &str) {
        let zoom = kept.strip_prefix(FLAG_MODE);
        self.is_flag_mode = zoom.is_some();
        self.viewport.resume(zoom.unwrap_or(kept));
    }
}

impl MinesInteraction {
    /// Its column and row.
    pub fn cursor(&self, size: Size) -> (usize, usize) {
        (self.cursor.0.min(size.width() - 1), self.cursor.1.min(size.height() - 1))
    }

    /// Takes an input that concerns only a field, and gives the click that it makes.
    pub fn on_field(&mut self, field: &Field, input: &Input) -> Option<(Click, Cell)> {
        let size = field.size();
        let (x, y) = self.cursor(size);
        match *input {
            Input::Press { press, cell, controls } => {
                self.described = None;
                let cell = cell.or(size.cell(x, y)).filter(|&cell| cell < size.cells())?;
                self.cursor = size.xy(cell);
                return Some((controls.click(press, field.tile(cell), self.is_flag_mode), cell));
            }
            Input::MoveCursor(step) => self.move_cursor(step.apply((x, y), (size.width(), size.height()))),
            Input::Focus(x, y) => self.cursor = (x, y),
            Input::ToggleFlagMode => (self.is_flag_mode, self.described) = (!self.is_flag_mode, None),
            Input::Describe(is_wanted) => {
                self.described = size.cell(x, y).filter(|_| is_wanted);
                self.description_count = self.description_count.wrapping_add(is_wanted.into());
            }
            Input::View(input) => {
                let room = self.viewport.room;
                self.viewport.apply(input);
                if self.viewport.room != room {
                    self.viewport.frame(camera::framing(size, self.viewport.room));
                }
                self.is_measured |= matches!(input, ViewInput::Scroll { .. }) && self.viewport.camera().is_some();
            }
            Input::Replay(_) | Input::Reviewed(_) | Input::Review | Input::ShowFinding(_) => {}
        }
        None
    }

    /// Takes a field of another size.
    pub fn frame(&mut self, size: Size) {
        self.viewport.frame(camera::framing(size, self.viewport.room));
        (self.focal_cell, self.is_measured, self.described) = (None, false, None);
    }

    pub fn shown_finding(&self) -> Option<&Finding> {
        self.review.as_ref()?.0.findings.get(self.finding?)
    }

    /// What is pointed out on the field that is on show.
    pub fn advice<'a>(&'a self, game: &'a Minesweeper) -> Option<Advice<'a>> {
        if self.replay.is_none() {
            return game.coach.advice().filter(|_| !game.is_paused);
        }
        match self.shown_finding()? {
            &Finding { kind: Kind::ForcedGuess { best, .. }, .. } => Some(Advice::Guess(best)),
            finding => finding.proof.as_ref().map(Advice::Proved),
        }
    }

    fn show_finding(&mut self, game: &Minesweeper, index: usize) {
        let finding = self.review.as_ref().and_then(|review| review.0.findings.get(index));
        let clicks = finding.map_or(game.history.count(), |finding| finding.clicks);
        (self.replay, self.finding) = (Some(Replay { clicks, is_playing: false }), finding.map(|_| index));
        self.described = None;
    }

    fn move_cursor(&mut self, to: (usize, usize)) {
        self.cursor = to;
        self.viewport.move_camera(&|camera| camera::revealing(camera, to));
    }
}
