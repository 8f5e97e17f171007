//! The page's commands: their buttons, their keys and what they do.

use std::rc::Rc;

use gloo::utils::window;
use yew::prelude::*;

use super::grid::{ZOOM_IN, ZOOM_OUT, focus_cursor};
use super::preferences::MinesPreferences;
use super::replay::Replay;
use crate::base::game::Game;
use crate::browser::address::Route;
use crate::browser::clock::{fresh_seed, now};
use crate::browser::{events, files, script};
use crate::mines::field::Outcome;
use crate::mines::game::{Action, Minesweeper};
use crate::mines::mouse::Input;
use crate::mines::moves::Click;
use crate::mines::rules::{Cell, Spec, mbf};
use crate::ui::button::Button;
use crate::ui::focus;
use crate::ui::icon::Icon;
use crate::ui::preferences::Preferences;

const PERCENT: Icon = Icon("M19 5 5 19M4.5 7a2.5 2.5 0 1 0 0-.1M14.5 17a2.5 2.5 0 1 0 0-.1");
const SQUARES: Icon = Icon("M4 4h16v16H4zM4 12h16M12 4v16");
const BUZZ_MILLIS: u32 = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Level,
    Records,
    Share,
    Import,
    Help,
}

#[derive(Clone, Copy)]
pub enum Command {
    Input(Input, Cell),
    /// Reads out the cells round this one.
    Survey(Cell),
    New,
    Choose(Spec),
    FlagMode,
    Hint,
    Odds,
    Practice,
    Pause,
    Undo,
    Retry,
    Cancel,
    Replay(Option<Replay>),
    Show(Option<Sheet>),
    Daily,
    Export,
    /// One of the grid's window events.
    Zoom(&'static str),
}

/// What the page holds besides the game. None of it is saved.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Desk {
    pub is_flagging: bool,
    pub sheet: Option<Sheet>,
    pub replay: Option<Replay>,
    /// The cell being read out, until the next command.
    pub survey: Option<Cell>,
    pub surveys: u32,
}

#[derive(Clone)]
pub struct Controls {
    pub game: Rc<Minesweeper>,
    pub desk: Desk,
    pub set_desk: UseStateSetter<Desk>,
    pub dispatch: Callback<Action>,
    pub start: Callback<Minesweeper>,
    pub visit: Callback<Route>,
}

impl Controls {
    pub fn callback<T: 'static>(&self, command: impl Fn(T) -> Command + 'static) -> Callback<T> {
        let controls = self.clone();
        Callback::from(move |value| controls.run(command(value)))
    }

    pub fn button(&self, label: impl Into<AttrValue>, command: Command) -> Button {
        Button::new(label, self.on(command))
    }

    pub fn on(&self, command: Command) -> Callback<()> {
        self.callback(move |()| command)
    }

    pub fn run(&self, command: Command) {
        let (game, mut desk) = (&self.game, Desk { survey: None, ..self.desk });
        // The cover's buttons go away once they are pressed.
        if focus::is_within(".cover") {
            focus_cursor();
        }
        match command {
            Command::Input(input, cell) => self.dispatch.emit(Action::Play(self.click(input, cell), cell, now())),
            Command::Survey(cell) => (desk.survey, desk.surveys) = (Some(cell), desk.surveys.wrapping_add(1)),
            Command::New => self.begin(MinesPreferences::spec_after(game.setup()), fresh_seed()),
            Command::Choose(spec) => {
                desk.sheet = None;
                MinesPreferences::remember(spec);
                self.begin(spec, spec.seed);
                // On a phone, the page may have been scrolled down to the figures.
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
            Command::FlagMode => desk.is_flagging ^= true,
            Command::Hint => self.dispatch.emit(Action::Hint),
            Command::Odds => self.dispatch.emit(Action::Odds(!game.coach().shows_odds)),
            Command::Practice => self.dispatch.emit(Action::Practice(!game.is_practice())),
            Command::Pause => self.dispatch.emit(Action::Pause(!game.is_paused(), now())),
            Command::Undo => self.dispatch.emit(Action::Undo),
            Command::Retry => self.retry(),
            Command::Cancel => self.dispatch.emit(Action::Cancel),
            Command::Replay(replay) => desk.replay = replay,
            Command::Show(sheet) => desk.sheet = sheet,
            Command::Daily => self.visit.emit(Route::MinesDaily),
            Command::Export => self.export(),
            Command::Zoom(event) => events::broadcast(event),
        }
        self.set_desk.set(desk);
    }

    fn begin(&self, spec: Spec, seed: u64) {
        self.start.emit(Minesweeper::new(Spec { seed, ..spec }.into()).practising(self.game.is_practice()));
    }

    /// A retry is a game of its own, so that the first try stays among the recent games. Only the daily puzzle's own
    /// save counts for the streak, so it starts over in place.
    fn retry(&self) {
        if self.game.is_daily() || self.game.moves().count() < 2 {
            self.dispatch.emit(Action::Retry);
        } else {
            self.start.emit(Rc::unwrap_or_clone(Rc::clone(&self.game).reduce(Action::Retry)));
        }
    }

    fn click(&self, input: Input, cell: Cell) -> Click {
        let (is_open, preferences) = (self.game.field().number(cell).is_some(), MinesPreferences::load());
        if input == Input::Hold && preferences.vibrate && !self.game.is_over() {
            script::call(&window().navigator(), "vibrate", &BUZZ_MILLIS.into());
        }
        match (input, is_open) {
            (Input::Chord, _) | (Input::Hold, true) => Click::Chord,
            (Input::Flag | Input::Hold, _) => Click::Flag,
            (Input::Main, true) if preferences.click_chords => Click::Chord,
            (Input::Main, false) if self.desk.is_flagging => Click::Flag,
            (Input::Main, _) => Click::Open,
        }
    }

    fn export(&self) {
        if let Some(layout) = self.game.field().layout() {
            let (size, mines) = (layout.size(), layout.mine_count());
            let name = format!("mines-{}x{}-{mines}.mbf", size.width(), size.height());
            files::download(&name, "application/octet-stream", &mbf::write(layout));
        }
    }

    /// Says whether the key is one of the page's.
    pub fn on_key(&self, event: &KeyboardEvent) -> bool {
        let command = match event.key().to_ascii_lowercase().as_str() {
            "f2" => Command::New,
            "h" => Command::Hint,
            "o" => Command::Odds,
            "p" => Command::Pause,
            "u" => Command::Undo,
            "r" if self.game.is_over() => Command::Retry,
            _ => return false,
        };
        if !event.repeat() {
            self.run(command);
        }
        true
    }

    pub fn actions(&self) -> Vec<Button> {
        let (game, new) = (&self.game, self.button("New", Command::New).icon(Icon::NEW).shortcut("F2"));
        let Some(outcome) = game.field().outcome() else {
            let odds = self.button("Odds", Command::Odds).icon(PERCENT).shortcut("O").pressed(game.coach().shows_odds);
            return vec![
                new,
                self.button("Flag", Command::FlagMode).icon(Icon::FLAG).pressed(self.desk.is_flagging),
                self.button("Hint", Command::Hint).icon(Icon::HINT).shortcut("H").disabled(game.is_paused()),
                odds.disabled(game.is_paused()),
            ];
        };
        let is_replaying = self.desk.replay.is_some();
        let replay = Command::Replay((!is_replaying).then_some(Replay::START));
        vec![
            new,
            self.button("Retry", Command::Retry).icon(Icon::RESTART).shortcut("R"),
            match outcome {
                Outcome::Lost(_) => self.button("Undo", Command::Undo).icon(Icon::UNDO).shortcut("U"),
                Outcome::Won => self.button("Records", Command::Show(Some(Sheet::Records))).icon(Icon::RECORDS),
            },
            self.button("Replay", replay).icon(Icon::PLAY).pressed(is_replaying),
        ]
    }

    pub fn more(&self) -> Vec<Button> {
        let (game, is_unlaid) = (&self.game, self.game.field().layout().is_none());
        let show = |label, sheet, icon| self.button(label, Command::Show(Some(sheet))).icon(icon);
        let practice = self.button("Practice", Command::Practice).icon(Icon::EYE).pressed(game.is_practice());
        let mut items = vec![
            show("Level", Sheet::Level, SQUARES),
            self.button("Daily puzzle", Command::Daily).icon(Icon::DAILY),
            practice.disabled(game.setup().is_analysis()),
            show("Records", Sheet::Records, Icon::RECORDS),
            show("Share", Sheet::Share, Icon::LINK),
            show("Import", Sheet::Import, Icon::IMPORT),
            self.button("Export MBF", Command::Export).icon(Icon::EXPORT).disabled(is_unlaid),
            show("Help", Sheet::Help, Icon::HELP),
        ];
        if game.can_pause() && !game.is_daily() {
            items.insert(2, self.button("Retry", Command::Retry).icon(Icon::RESTART));
        }
        items
    }

    /// The buttons that go with the field's size.
    pub fn sizing(&self) -> [Button; 3] {
        [
            self.button("Zoom out", Command::Zoom(ZOOM_OUT)).icon_only(Icon::ZOOM_OUT).shortcut("-"),
            self.button("Zoom in", Command::Zoom(ZOOM_IN)).icon_only(Icon::ZOOM_IN).shortcut("+"),
            self.button("Level", Command::Show(Some(Sheet::Level))).icon(SQUARES),
        ]
    }
}
