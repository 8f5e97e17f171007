//! The page's buttons, and the commands that they share with its keys.

use std::rc::Rc;

use yew::prelude::*;

use super::board::keys::zoom;
use super::dialogs::Dialog;
use super::dialogs::review;
use crate::base::game::Game;
use crate::browser::address::{self, GameRoute, href_of, learn_path};
use crate::browser::clock::fresh_seed;
use crate::browser::files;
use crate::i18n::t;
use crate::mines::game::camera::ZOOM_STEP;
use crate::mines::game::recipe::Recipe;
use crate::mines::game::replay::Replay;
use crate::mines::game::{Action, Input, Minesweeper};
use crate::mines::preferences::MinesPreferences;
use crate::mines::rules::mbf;
use crate::ui::button::{Button, Group};
use crate::ui::callback::Sending;
use crate::ui::icon::Icon;
use crate::ui::session::Session;

const PERCENT: Icon = Icon("M19 5 5 19M4.5 7a2.5 2.5 0 1 0 0-.1M14.5 17a2.5 2.5 0 1 0 0-.1");
const MAGNIFIER: Icon = Icon("m15 15 6 6M7 10l2 2 4-4M3 10a7 7 0 1 0 0-.1");
const SQUARES: Icon = Icon("M4 4h16v16H4zM4 12h16M12 4v16");

pub struct Commands<'a> {
    pub session: &'a Session<Minesweeper>,
    pub preferences: &'a MinesPreferences,
    pub open: Callback<Dialog>,
    /// Starts a game at a level, and remembers it as the player's own.
    pub choose: Callback<Recipe>,
}

impl Commands<'_> {
    pub fn new_game(&self) -> Callback<()> {
        let (game, preferences) = (Rc::clone(&self.session.game), self.preferences.clone());
        self.session.start.reform(move |()| game.next(preferences.recipe_after(&game).seeded(fresh_seed())))
    }

    pub fn retry(&self) -> Callback<()> {
        let Session { game, act, start, .. } = self.session.clone();
        Callback::from(move |()| match game.retry_as_new_game() {
            Some(retry) => {
                act.emit(Action::RetriedElsewhere);
                start.emit(retry);
            }
            None => act.emit(Action::Retry),
        })
    }

    /// `action` is given the game as it was rendered.
    pub fn act(&self, action: fn(&Minesweeper) -> Action) -> Callback<()> {
        let game = Rc::clone(&self.session.game);
        self.session.act.reform(move |()| action(&game))
    }

    fn input(&self, input: Input) -> Callback<()> {
        self.session.input.sending(input)
    }

    pub fn opener(&self, label: &'static str, dialog: Dialog) -> Button {
        Button::new(label, self.open.sending(dialog))
    }

    pub fn in_view(&self) -> Vec<Button> {
        let Session { game, interaction, .. } = self.session;
        let new = Button::new(t!(mines_new), self.new_game()).icon(Icon::NEW).shortcut("F2");
        if !game.is_over() {
            let odds = Button::new(t!(mines_odds), self.act(toggle_odds)).icon(PERCENT).shortcut("O");
            return vec![
                new,
                Button::new(t!(mines_flag), self.input(Input::ToggleFlagMode))
                    .icon(Icon::FLAG)
                    .pressed(interaction.is_flag_mode),
                Button::new(t!(hint), self.act(|_| Action::Hint))
                    .icon(Icon::HINT)
                    .shortcut("H")
                    .disabled(game.is_paused),
                odds.pressed(game.coach.shows_odds).disabled(game.is_paused),
            ];
        }
        let is_replaying = interaction.replay.is_some();
        let replay = self.input(Input::Replay((!is_replaying).then_some(Replay::START)));
        vec![
            new,
            Button::new(t!(mines_retry), self.retry()).icon(Icon::RESTART).shortcut("R"),
            match game.can_undo() {
                true => Button::new(t!(undo), self.act(|_| Action::Undo)).icon(Icon::UNDO).shortcut("U"),
                false => self.opener(t!(records), Dialog::Records).icon(Icon::RECORDS),
            },
            Button::new(t!(mines_replay), replay).icon(Icon::PLAY).pressed(is_replaying),
            Button::new(t!(mines_review), self.input(Input::Review)).icon(MAGNIFIER),
        ]
    }

    pub fn behind_more(&self) -> Vec<Button> {
        let Session { game, visit, .. } = self.session;
        let practice = Button::new(t!(mines_practice), self.act(|game| Action::Practice(!game.is_practice)));
        let export = Button::new(t!(mines_export), self.act(export_mines)).disabled(game.field.layout().is_none());
        let learn = Callback::from(|()| address::push(&href_of(&learn_path(Minesweeper::SLUG))));
        let mut items = vec![
            self.opener(t!(level), Dialog::NewGame).icon(SQUARES),
            Button::new(t!(mines_daily), visit.sending(GameRoute::Daily)).icon(Icon::DAILY),
            self.opener(t!(past_puzzles), Dialog::Calendar).icon(Icon::RECENT),
            practice.icon(Icon::EYE).pressed(game.is_practice).disabled(game.setup.is_analysis()),
            Button::new(t!(mines_lessons), learn).icon(Icon::LEARN).group(Group::Learn),
            self.opener(t!(records), Dialog::Records).icon(Icon::RECORDS).group(Group::Learn),
            self.opener(t!(share), Dialog::Share).icon(Icon::LINK).group(Group::Share),
            self.opener(t!(import), Dialog::Import).icon(Icon::IMPORT).group(Group::Share),
            export.icon(Icon::EXPORT).group(Group::Share),
            self.opener(t!(help), Dialog::Help).icon(Icon::HELP).group(Group::Learn),
        ];
        if game.can_pause() {
            items.insert(3, Button::new(t!(mines_retry), self.retry()).icon(Icon::RESTART));
        }
        if game.is_over() {
            let game = Rc::clone(game);
            let export = Button::new(t!(mines_export_replay), Callback::from(move |()| review::export(&game)));
            items.push(export.icon(Icon::EXPORT).group(Group::Share));
        }
        items
    }

    pub fn pause_button(&self) -> Button {
        let game = &self.session.game;
        let pause = Button::new(t!(pause), self.act(toggle_pause)).icon_only(Icon::PAUSE).shortcut("P");
        pause.pressed(game.is_paused).disabled(!game.can_pause())
    }

    /// The buttons that go with the field's size.
    pub fn sizing(&self) -> [Button; 3] {
        [
            Button::new(t!(zoom_out), self.input(zoom(1.0 / ZOOM_STEP))).icon_only(Icon::ZOOM_OUT).shortcut("-"),
            Button::new(t!(zoom_in), self.input(zoom(ZOOM_STEP))).icon_only(Icon::ZOOM_IN).shortcut("+"),
            self.opener(t!(level), Dialog::NewGame).icon(SQUARES),
        ]
    }
}

pub fn toggle_odds(game: &Minesweeper) -> Action {
    Action::Odds(!game.coach.shows_odds)
}

pub fn toggle_pause(game: &Minesweeper) -> Action {
    Action::Pause(!game.is_paused)
}

fn export_mines(game: &Minesweeper) -> Action {
    if let Some(layout) = game.field.layout() {
        files::download(&game.file_name("mbf"), "application/octet-stream", &mbf::write(layout));
    }
    Action::Export
}
