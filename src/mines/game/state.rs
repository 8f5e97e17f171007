//! What a game of Minesweeper holds, and what can be asked of it.

use std::rc::Rc;

use super::coach::Coach;
use super::event::Event;
use super::field::{Field, Outcome};
use super::history::{Click, History};
use super::playback::Playback;
use super::pointer_path::PointerPath;
use super::recipe::Recipe;
use super::setup::{Setup, Source};
use crate::base::calendar::Day;
use crate::base::job::Pending;
use crate::base::stopwatch::Stopwatch;
use crate::mines::jobs::MinesJob;
use crate::mines::rules::{Cell, Imported};

#[derive(Clone, Debug)]
pub struct Minesweeper {
    /// Which board this is.
    pub setup: Setup,
    /// The cells as `history` has left them.
    pub field: Field,
    pub history: History,
    /// Runs from the first cell that the player opens.
    pub stopwatch: Stopwatch,
    /// Whether the player has had odds, a hint, practice, an undo or a file of the mines.
    pub is_assisted: bool,
    /// Whether the player has had another try at this board.
    pub is_second_try: bool,
    /// Whether it is the player's own even with no click in it: they imported it, or started it over.
    pub is_kept: bool,
    /// Whether the mines are shown.
    pub is_practice: bool,
    pub is_daily: bool,
    /// Only an imported replay has one. Such a game is over, even if it was neither won nor lost.
    pub recording: Option<Rc<PointerPath>>,
    /// Whether the player has paused, which hides the field.
    pub is_paused: bool,
    pub coach: Coach,
    /// The job that the worker is doing for this game.
    pub pending: Option<Pending<MinesJob>>,
    /// The latest event.
    pub event: Event,
    /// How many events there have been, so that the same one twice counts as two.
    pub event_count: u32,
    /// Whether a pause, a hidden page or a save stopped the stopwatch, which then goes on when that ends.
    pub(super) is_interrupted: bool,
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

    pub fn imported(imported: Imported) -> Self {
        let game = match imported {
            Imported::Board { layout, start } => Self::new(Setup { source: Source::Exact(Rc::new(layout)), start }),
            Imported::Position { position, flags } => {
                Self::new(Setup { source: Source::Clues(Rc::new(position)), start: None }).flagged(flags)
            }
        };
        Self { is_kept: true, ..game }
    }

    pub fn recorded(Playback { layout, history, time, path }: Playback) -> Self {
        let mut game = Self::untouched(Setup { source: Source::Exact(Rc::new(layout)), start: None });
        game.field = game.field_after(&history, history.count());
        (game.history, game.stopwatch, game.recording) = (history, Stopwatch::stopped_at(time), Some(Rc::new(path)));
        game.ask_solver();
        game
    }

    /// With the flags that came with a position.
    #[must_use]
    pub fn flagged(mut self, flags: impl IntoIterator<Item = Cell>) -> Self {
        for cell in flags {
            self.enter(Click::Flag, cell);
        }
        self
    }

    /// The game that follows this one, with practice on or off as it is now.
    #[must_use]
    pub fn next(&self, recipe: Recipe) -> Self {
        Self { is_practice: self.is_practice, ..Self::new(recipe.into()) }
    }

    pub(super) fn untouched(setup: Setup) -> Self {
        Self {
            field: setup.field(),
            setup,
            history: History::default(),
            stopwatch: Stopwatch::default(),
            is_assisted: false,
            is_second_try: false,
            is_kept: false,
            is_practice: false,
            is_daily: false,
            recording: None,
            event: Event::Ready,
            event_count: 0,
            is_paused: false,
            is_interrupted: false,
            coach: Coach::default(),
            pending: None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.field.outcome().is_some() || self.recording.is_some()
    }

    pub fn can_undo(&self) -> bool {
        matches!(self.field.outcome(), Some(Outcome::Lost(_))) && self.recording.is_none()
    }

    /// Whether there is a timer to stop and a field to hide.
    pub fn can_pause(&self) -> bool {
        self.field.layout().is_some() && self.field.opened() > 0 && !self.is_over()
    }

    /// Whether the timer is to go on as soon as the field is on show. `Action::Hidden(false)` starts it.
    pub fn awaits_showing(&self) -> bool {
        self.is_interrupted && !self.is_paused
    }

    /// Whether there is any click besides a given start.
    pub(super) fn has_own_click(&self) -> bool {
        self.history.count() > usize::from(self.setup.start.is_some())
    }

    pub fn is_generating(&self) -> bool {
        matches!(
            self.pending.as_ref().map(Pending::job),
            Some(MinesJob::Generate { .. } | MinesJob::GenerateGraded { .. })
        )
    }

    pub fn awaits_mines(&self) -> bool {
        self.setup.spec().is_some() && self.field.layout().is_none()
    }
}
