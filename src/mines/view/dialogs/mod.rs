//! Minesweeper's dialogs, and which of them is open.

mod help;
mod import;
mod new_game;
mod records;
pub mod settings;

use std::rc::Rc;

use gloo::utils::window;
use yew::prelude::*;

use self::new_game::NewGame;
use crate::base::game::Game;
use crate::browser::address::link_to;
use crate::browser::clock::fresh_seed;
use crate::mines::game::{Input, Minesweeper, params};
use crate::mines::preferences::MinesPreferences;
use crate::mines::rules::Spec;
use crate::ui::callback::Sending;
use crate::ui::preferences::PreferencesHandle;
use crate::ui::reader::use_reader;
use crate::ui::session::Session;
use crate::ui::share::link_dialog;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    NewGame,
    Records,
    Share,
    Import,
    Help,
}

/// The dialog that is open, a callback that opens one, and a callback that starts a game at a chosen level.
#[hook]
pub fn use_dialogs(
    session: &Session<Minesweeper>,
    preferences: &PreferencesHandle<MinesPreferences>,
) -> (Html, Callback<Dialog>, Callback<Spec>) {
    let game = &session.game;
    let shown = use_state_eq(|| None);
    let show = shown.setter().to_callback().reform({
        let input = session.input.clone();
        move |dialog| {
            input.emit(Input::Describe(false));
            dialog
        }
    });
    let onclose = show.sending(None);
    let choose = session.start.reform({
        let (game, onclose, remember) =
            (Rc::clone(game), onclose.clone(), preferences.setter(MinesPreferences::remember));
        move |spec| {
            onclose.emit(());
            remember.emit(spec);
            // On a phone, the page may have been scrolled down to the figures.
            window().scroll_to_with_x_and_y(0.0, 0.0);
            game.next(spec)
        }
    });
    let set_importing = show.reform(|is_open: bool| is_open.then_some(Dialog::Import));
    let importer = use_reader(import::READER, *shown == Some(Dialog::Import), set_importing, session.start.clone());

    let dialog = match *shown {
        None => Html::default(),
        Some(Dialog::NewGame) => {
            let onchoose = choose.reform(|spec| Spec { seed: fresh_seed(), ..spec });
            html! { <NewGame current={preferences.spec_after(&game.setup)} {onchoose} {onclose} /> }
        }
        Some(Dialog::Records) => records::view(game, preferences.spec_after(&game.setup), onclose),
        Some(Dialog::Share) => share(game, &onclose),
        Some(Dialog::Import) => importer,
        Some(Dialog::Help) => help::view(&onclose),
    };
    (dialog, show.reform(Some), choose)
}

fn share(game: &Minesweeper, onclose: &Callback<()>) -> Html {
    let setup = game.shared_setup();
    let about = match setup.start {
        Some(_) => "This link opens the same board, from the same start.",
        None if setup.spec().is_some() => "This link gives the same board to anyone who starts on the same cell.",
        None => "This link opens the same board.",
    };
    link_dialog(about, link_to(Minesweeper::SLUG, &params::write(&setup)), onclose)
}
