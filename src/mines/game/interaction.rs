//! Turning presses into clicks, and keeping the cursor, the camera and the replay.

use super::camera;
use super::coach::Advice;
use super::controls::Controls;
use super::event::Event;
use super::mouse::Press;
use super::moves::Action;
use super::replay::Replay;
use super::state::Minesweeper;
use crate::base::calendar::Moment;
use crate::base::cursor::CursorStep;
use crate::base::game::{Cause, Interaction, Response};
use crate::base::viewport::{ViewInput, Viewport};
use crate::mines::rules::{Cell, Size};

/// Begins what a reload keeps, while flag mode is on.
const FLAG_MODE: &str = "flag ";

#[derive(Clone, Copy, Debug, PartialEq)]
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
    View(ViewInput),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MinesInteraction {
    /// Whether a plain press on a hidden cell flags it.
    pub is_flag_mode: bool,
    pub replay: Option<Replay>,
    /// The cell whose neighbours the message line describes, in place of the game's latest event.
    pub described: Option<Cell>,
    /// How many descriptions there have been, so that the same one twice counts as two.
    pub description_count: u32,
    pub viewport: Viewport,
    /// A column and a row. They may be those of an earlier, larger field.
    cursor: (usize, usize),
    /// The cell that the game last drew attention to. See `focal_cell`.
    focal_cell: Option<Cell>,
    /// Whether the browser has reported its scrolling since this size of field was first shown. Until then the scroll
    /// bars are unknown, so no cell can be brought into view.
    is_measured: bool,
}

impl Interaction<Minesweeper> for MinesInteraction {
    type Input = Input;

    fn interpret(&mut self, game: &Minesweeper, input: Input, _now: Moment) -> Option<Response<Minesweeper>> {
        let size = game.field.size();
        let (x, y) = self.cursor(size);
        match input {
            Input::Press { press, cell, controls } => {
                self.described = None;
                let cell = cell.or(size.cell(x, y)).filter(|&cell| cell < size.cells())?;
                self.cursor = size.xy(cell);
                let click = controls.click(press, game.field.tile(cell), self.is_flag_mode);
                return Some(Response::Act(Action::Play(click, cell)));
            }
            Input::MoveCursor(step) => self.move_cursor(step.apply((x, y), (size.width(), size.height()))),
            Input::Focus(x, y) => self.cursor = (x, y),
            Input::ToggleFlagMode => (self.is_flag_mode, self.described) = (!self.is_flag_mode, None),
            Input::Describe(is_wanted) => {
                self.described = size.cell(x, y).filter(|_| is_wanted);
                self.description_count = self.description_count.wrapping_add(is_wanted.into());
            }
            Input::Replay(replay) => (self.replay, self.described) = (replay.filter(|_| game.is_over()), None),
            Input::View(input) => {
                let room = self.viewport.room;
                self.viewport.apply(input);
                if self.viewport.room != room {
                    self.viewport.frame(camera::framing(size, self.viewport.room));
                }
                self.is_measured |= matches!(input, ViewInput::Scroll { .. }) && self.viewport.camera().is_some();
            }
        }
        self.follow_focal_cell(game);
        None
    }

    fn update(&mut self, cause: Cause, before: &Minesweeper, game: &Minesweeper) {
        if cause == Cause::Opened || before.is_over() != game.is_over() {
            self.replay = None;
        }
        if cause == Cause::Opened || before.event_count != game.event_count {
            self.described = None;
        }
        // A new field of the same size keeps the zoom.
        if before.field.size() != game.field.size() {
            self.viewport.frame(camera::framing(game.field.size(), self.viewport.room));
            (self.focal_cell, self.is_measured, self.described) = (None, false, None);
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

    fn move_cursor(&mut self, to: (usize, usize)) {
        self.cursor = to;
        self.viewport.move_camera(&|camera| camera::revealing(camera, to));
    }

    fn follow_focal_cell(&mut self, game: &Minesweeper) {
        let focal_cell = focal_cell(game, self.replay);
        if self.is_measured && focal_cell != self.focal_cell {
            self.focal_cell = focal_cell;
            if let Some(cell) = focal_cell {
                self.move_cursor(game.field.size().xy(cell));
            }
        }
    }
}

/// The cell to bring into view and put the cursor on: a replay's last click, a hint's cell, or where a game left off.
fn focal_cell(game: &Minesweeper, replay: Option<Replay>) -> Option<Cell> {
    match (replay, game.coach.advice(), game.event) {
        (Some(replay), ..) => replay.last_move(&game.history).map(|last| last.cell),
        // After a loss the view stays on the mine.
        (None, Some(Advice::Safe(cell, _) | Advice::Guess(cell)), _) => (!game.is_over()).then_some(cell),
        (None, None, Event::Ready | Event::Retried | Event::Resumed) => game.history.last().map(|last| last.cell),
        (None, None, _) => None,
    }
}
