//! The maze's dialogs, and which of them is open.

mod copying;
mod download;
mod figures;
mod form_fields;
mod help;
mod import;
mod kind_fields;
mod new_game;
mod painter;
mod pictures;
mod print;
mod records;
pub mod result;
pub mod settings;
mod upload;

use yew::prelude::*;

use self::copying::Playing;
use self::download::Download;
use self::new_game::NewGame;
use self::print::Print;
use self::records::MazeRecords;
use crate::base::game::Game;
use crate::base::link::Params;
use crate::browser::address::link_at;
use crate::browser::clock::fresh_seed;
use crate::browser::history;
use crate::browser::kept::Kept;
use crate::i18n::t;
use crate::maze::form::NewGameForm;
use crate::maze::game::MazeGame;
use crate::maze::link::DialogLink;
use crate::maze::rules::text::MAX_MEGABYTES;
use crate::maze::rules::worksheet::USUAL_TITLE;
use crate::ui::calendar;
use crate::ui::game_dialogs::{DialogsProps, GameDialogs, use_game_dialogs};
use crate::ui::lazy::lazy;
use crate::ui::reader::use_reader;
use crate::ui::session::Session;
use crate::ui::share::link_dialog;

#[derive(Clone)]
pub enum Dialog {
    /// With the fields of a link whose figure is too fine.
    NewGame(Option<Params>),
    Calendar,
    Records,
    /// With the fields of a link to worksheets, or those from before a reload.
    Print(Option<Params>),
    Download,
    Share,
    Import,
    Help,
}

/// The dialog that is open, and a callback that opens one.
#[hook]
pub fn use_dialogs(session: &Session<MazeGame>) -> (Html, Callback<Dialog>) {
    let dialogs = GameDialogs { view: lazy!(extras, Dialogs), import: Dialog::Import, megabytes: MAX_MEGABYTES };
    let (dialog, open) = use_game_dialogs(session, dialogs);
    use_effect_with(session.params.clone(), {
        let open = open.clone();
        move |params| match DialogLink::of(params, fresh_seed()) {
            Ok(Some(DialogLink::Print(book))) => open.emit(Dialog::Print(Some(book.params()))),
            Ok(Some(DialogLink::TooFine(spec))) => open.emit(Dialog::NewGame(Some(spec.params()))),
            Ok(None) | Err(_) => {}
        }
    });
    use_effect_with((), {
        let open = open.clone();
        move |()| {
            let kept = Kept::Printing.get(MazeGame::SLUG, "").filter(|kept| !kept.is_empty());
            Kept::Printing.set(MazeGame::SLUG, "", "");
            if let Some(fields) = kept.filter(|_| history::was_reloaded()) {
                open.emit(Dialog::Print(Some(Params::parse(&fields))));
            }
        }
    });
    (dialog, open)
}

#[component]
fn Dialogs(DialogsProps { session, shown, dropped, onclose }: &DialogsProps<MazeGame, Dialog>) -> Html {
    let setup = &session.game.setup;
    let onstart = session.start_recalling.reform({
        let onclose = onclose.clone();
        move |setup| {
            onclose.emit(());
            MazeGame::new(setup)
        }
    });
    let onfound = Callback::from({
        let onstart = onstart.clone();
        move |found| import::open(found, &onstart)
    });
    let importer = use_reader(import::READER, dropped.clone(), onclose.clone(), onfound);
    // Held here, so that the fields outlast the dialog.
    let print_form = use_mut_ref(NewGameForm::default);
    let playing = Playing { game: session.game.clone(), act: session.act.clone() };

    match shown {
        None => Html::default(),
        Some(Dialog::NewGame(linked)) => {
            let first =
                linked.clone().map_or_else(|| NewGameForm::like(setup), |fields| NewGameForm::new(fields, setup));
            html! { <NewGame key={linked.as_ref().map(Params::encode).unwrap_or_default()} {first} {onstart} {onclose} /> }
        }
        Some(Dialog::Calendar) => calendar::view(MazeGame::SLUG, onclose),
        Some(Dialog::Records) => html! { <MazeRecords current={setup.records_name()} {onclose} /> },
        Some(Dialog::Print(linked)) => {
            let mut first = match linked {
                Some(fields) => NewGameForm::new(fields.clone(), setup),
                None => print_form.borrow().clone().for_printing(setup, fresh_seed()),
            };
            if first.text("title") == USUAL_TITLE {
                first.set("title", t!(sheet_title));
            }
            let key = linked.as_ref().map(Params::encode).unwrap_or_default();
            let onchange = move |form| drop(print_form.replace(form));
            html! { <Print {key} {first} {onchange} {playing} {onclose} /> }
        }
        Some(Dialog::Download) => html! { <Download {playing} {onclose} /> },
        Some(Dialog::Share) => {
            let (route, params) = result::address(setup);
            link_dialog(t!(maze_share), link_at(route, MazeGame::SLUG, &params), onclose)
        }
        Some(Dialog::Import) => importer,
        Some(Dialog::Help) => help::view(setup.shape(), onclose),
    }
}
