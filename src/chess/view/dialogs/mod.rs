//! Chess's dialogs, and which of them is open.

pub mod by_link;
pub mod collection;
mod confirm;
mod details;
mod editor;
mod exercise;
mod export;
mod help;
mod import;
mod new_game;
pub mod paper;
pub mod result;
pub mod settings;
mod style;

use std::cell::RefCell;

use yew::prelude::*;

use self::by_link::ShareDialog;
use self::details::Details;
use self::editor::Editor;
use self::exercise::SetExercise;
use self::import::Importer;
use self::new_game::NewGame;
use crate::chess::editor::EditorState;
use crate::chess::form::NewGameForm;
use crate::chess::game::{Chess, Tag};
use crate::chess::preferences::ChessPreferences;
use crate::chess::rules::pgn::MOST_MEGABYTES;
use crate::saves::key::fingerprint;
use crate::ui::context::use_app;
use crate::ui::game_dialogs::{DialogsProps, GameDialogs, use_game_dialogs};
use crate::ui::lazy::lazy;
use crate::ui::preferences::use_preferences;
use crate::ui::session::Session;
use crate::ui::style::use_class;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    NewGame,
    Resign,
    Draw,
    Overstep,
    Share,
    Import,
    Export,
    Scoresheet,
    PrintGame,
    Picture,
    Editor,
    Details,
    Exercise,
    AddToCollection,
    FindPosition,
    Help,
}

/// The dialog that is open, and a callback that opens one.
#[hook]
pub fn use_dialogs(session: &Session<Chess>) -> (Html, Callback<Dialog>) {
    let dialogs = GameDialogs { view: lazy!(extras, Dialogs), import: Dialog::Import, megabytes: MOST_MEGABYTES };
    use_game_dialogs(session, dialogs)
}

#[component]
fn Dialogs(DialogsProps { session, shown, dropped, onclose }: &DialogsProps<Chess, Dialog>) -> Html {
    let Session { game, act, .. } = session;
    let (class, notation) = (use_class(style::sheet), use_preferences::<ChessPreferences>().notation);
    let onstart = session.start.reform({
        let onclose = onclose.clone();
        move |game| {
            onclose.emit(());
            game
        }
    });
    // It outlasts the editor, so that closing that by mistake loses nothing.
    let draft = use_memo((session.generation, *game.position()), |key| RefCell::new(EditorState::new(&key.1)));
    let onlisted = session.start_once(use_app().library).reform({
        let onclose = onclose.clone();
        move |game: Chess| {
            onclose.emit(());
            // The same game gets the same id, so it comes back with its notes.
            let id = format!("pgn-{:012x}", fingerprint(game.packed()));
            (game, id)
        }
    });
    let importer = html! {
        <Importer is_open={*shown == Some(Dialog::Import)} dropped={dropped.clone()} onstart={&onstart} {onlisted} {onclose} />
    };
    let dialog = match *shown {
        None | Some(Dialog::Import) => Html::default(),
        // The flag may fall while the question is open.
        Some(Dialog::Resign | Dialog::Draw) if game.is_over() => Html::default(),
        Some(Dialog::Resign) => confirm::resignation(game, act, onclose),
        Some(Dialog::Draw) => confirm::draw(act, onclose),
        Some(Dialog::Overstep) => confirm::overstep(game, act, onclose),
        Some(Dialog::Share) => html! { <ShareDialog {game} id={&session.id} {act} {onclose} /> },
        Some(Dialog::NewGame) => html! { <NewGame first={NewGameForm::like(game)} {onstart} {onclose} /> },
        Some(Dialog::Editor) => {
            let onplay = onstart.reform(|position| Chess::new(position, None).set_up());
            html! { <Editor {draft} bottom={game.bottom} {onplay} {onclose} /> }
        }
        Some(Dialog::Details) => {
            let tags = Vec::from(Tag::ALL.map(|tag| (tag, game.tag(tag).unwrap_or_default().to_owned())));
            html! { <Details {tags} result={game.tree().result} is_study={game.is_study} {act} {onclose} /> }
        }
        Some(Dialog::Exercise) => html! { <SetExercise {game} {act} {onstart} {onclose} /> },
        Some(Dialog::AddToCollection) => html! { <collection::AddToCollection session={session.clone()} {onclose} /> },
        Some(Dialog::FindPosition) => html! { <collection::FindPosition session={session.clone()} {onclose} /> },
        Some(Dialog::Export) => export::pgn_dialog(game, onclose),
        Some(Dialog::Scoresheet) => export::scoresheet_dialog(game, notation, class.clone(), onclose),
        Some(Dialog::PrintGame) => html! { <paper::PrintGame {game} {onclose} /> },
        Some(Dialog::Picture) => html! { <paper::Picture {game} {onclose} /> },
        Some(Dialog::Help) => help::view(onclose),
    };
    // Always two children, or Yew would mount the importer afresh.
    html! { <div class={classes!("dialogs", class)}>{ dialog }{ importer }</div> }
}
