//! Chess's dialogs, and which of them is open.

mod confirm;
mod details;
mod editor;
mod export;
mod help;
mod import;
mod new_game;
pub mod settings;

use yew::prelude::*;

use self::details::Details;
use self::editor::Editor;
use self::import::Importer;
use self::new_game::NewGame;
use crate::base::game::Game;
use crate::browser::address::link_to;
use crate::chess::form::NewGameForm;
use crate::chess::game::{Chess, Tag};
use crate::chess::link;
use crate::ui::callback::Sending;
use crate::ui::session::Session;
use crate::ui::share::link_dialog;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    NewGame,
    Resign,
    Draw,
    Share,
    Import,
    Export,
    Scoresheet,
    Editor,
    Details,
    Help,
}

/// The dialog that is open, and a callback that opens one. `class` is the page's style.
#[hook]
pub fn use_dialogs(session: &Session<Chess>, class: &Classes) -> (Html, Callback<Dialog>) {
    let Session { game, act, .. } = session;
    let shown = use_state_eq(|| None);
    let show = shown.setter().to_callback();
    let (open, onclose) = (show.reform(Some), show.sending(None));
    let onstart = session.start.reform({
        let onclose = onclose.clone();
        move |game| {
            onclose.emit(());
            game
        }
    });
    let importer = html! {
        <Importer is_open={*shown == Some(Dialog::Import)} onopen={open.sending(Dialog::Import)}
            onstart={&onstart} onclose={&onclose} />
    };
    let dialog = match *shown {
        None | Some(Dialog::Import) => Html::default(),
        // The flag may fall while the question is open.
        Some(Dialog::Resign | Dialog::Draw) if game.is_over() => Html::default(),
        Some(Dialog::Resign) => confirm::resignation(game, act, &onclose),
        Some(Dialog::Draw) => confirm::draw(act, &onclose),
        Some(Dialog::Share) => share(game, &session.id, &onclose),
        Some(Dialog::NewGame) => html! { <NewGame first={NewGameForm::like(game)} {onstart} {onclose} /> },
        Some(Dialog::Editor) => {
            let control = game.clock.as_ref().map(|clock| clock.control());
            let onplay = onstart.reform(move |position| Chess::new(position, control));
            html! { <Editor position={*game.position()} bottom={game.bottom} {onplay} {onclose} /> }
        }
        Some(Dialog::Details) => {
            let tags = Vec::from(Tag::ALL.map(|tag| (tag, game.tag(tag).unwrap_or_default().to_owned())));
            html! { <Details {tags} {act} {onclose} /> }
        }
        Some(Dialog::Export) => export::pgn_dialog(game, &onclose),
        Some(Dialog::Scoresheet) => export::scoresheet_dialog(game, class.clone(), &onclose),
        Some(Dialog::Help) => help::view(&onclose),
    };
    // Always two children, or Yew would mount the importer afresh.
    (html! { <>{ dialog }{ importer }</> }, open)
}

fn share(game: &Chess, id: &str, onclose: &Callback<()>) -> Html {
    let about = if game.is_in_review() {
        "This link carries the whole game, with its notes."
    } else {
        "Send this link to the other player, who answers with one of their own. It carries the whole game, so they \
         will see any comments and arrows."
    };
    link_dialog(about, link_to(Chess::SLUG, &link::write(game, id)), onclose)
}
