//! The maze's dialogs, and which of them is open.

mod download;
mod form_fields;
mod help;
mod import;
mod new_game;
mod print;
mod records;
pub mod settings;

use std::rc::Rc;

use yew::prelude::*;

use self::download::Download;
use self::new_game::NewGame;
use self::print::Print;
use self::records::MazeRecords;
use crate::base::game::Game;
use crate::browser::address::{GameRoute, link_to, url_of};
use crate::browser::clock::fresh_seed;
use crate::maze::form::NewGameForm;
use crate::maze::game::MazeGame;
use crate::maze::link;
use crate::ui::callback::Sending;
use crate::ui::form::use_form;
use crate::ui::reader::use_reader;
use crate::ui::session::Session;
use crate::ui::share::link_dialog;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    NewGame,
    Records,
    Print,
    Download,
    Share,
    Import,
    Help,
}

/// The dialog that is open, and a callback that opens one.
#[hook]
pub fn use_dialogs(session: &Session<MazeGame>) -> (Html, Callback<Dialog>) {
    let setup = &session.game.setup;
    let shown = use_state_eq(|| None);
    let show = shown.setter().to_callback();
    let onclose = show.sending(None);
    let onstart = session.start_recalling.reform({
        let onclose = onclose.clone();
        move |setup| {
            onclose.emit(());
            MazeGame::new(setup)
        }
    });
    let set_importing = show.reform(|is_open: bool| is_open.then_some(Dialog::Import));
    let importer = use_reader(import::READER, *shown == Some(Dialog::Import), set_importing, onstart.clone());

    // Held here, so that the fields outlast the dialog.
    let print_form = use_form(NewGameForm::default);
    let open = print_form.edit({
        let setup = Rc::clone(setup);
        move |form, dialog| {
            if dialog == Dialog::Print {
                form.prepare_to_print(&setup, fresh_seed());
            }
            show.emit(Some(dialog));
        }
    });
    use_effect_with(session.params.clone(), {
        let (setup, open) = (Rc::clone(setup), open.clone());
        let fill = print_form.edit(move |form, fields| *form = NewGameForm::new(fields, &setup));
        move |params| {
            if let Some(Ok(worksheets)) = link::worksheets(params, fresh_seed()) {
                fill.emit(worksheets.params());
                open.emit(Dialog::Print);
            }
        }
    });

    let dialog = match *shown {
        None => Html::default(),
        Some(Dialog::NewGame) => html! { <NewGame playing={setup} {onstart} {onclose} /> },
        Some(Dialog::Records) => html! { <MazeRecords current={setup.records_name()} {onclose} /> },
        Some(Dialog::Print) => {
            html! { <Print form={print_form.get()} onedit={form_fields::editor(&print_form)} playing={setup} {onclose} /> }
        }
        Some(Dialog::Download) => html! { <Download {setup} {onclose} /> },
        Some(Dialog::Share) => {
            let url = match setup.link() {
                Some(params) => link_to(MazeGame::SLUG, &params),
                None => url_of(GameRoute::Classic, MazeGame::SLUG),
            };
            link_dialog("This link opens the same maze, from its start.", url, &onclose)
        }
        Some(Dialog::Import) => importer,
        Some(Dialog::Help) => help::view(setup.shape(), &onclose),
    };
    (dialog, open)
}
