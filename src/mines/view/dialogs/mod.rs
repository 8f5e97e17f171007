//! Minesweeper's dialogs, and which of them is open.

mod help;
mod import;
mod new_game;
mod records;
mod result;
pub mod review;
pub mod settings;
mod share;

use yew::prelude::*;

use self::new_game::NewGame;
use super::levels::start_level;
use crate::base::game::Game;
use crate::browser::clock::fresh_seed;
use crate::mines::game::recipe::Recipe;
use crate::mines::game::{Input, Minesweeper};
use crate::mines::preferences::MinesPreferences;
use crate::ui::calendar;
use crate::ui::game_dialogs::{DialogsProps, GameDialogs, use_game_dialogs};
use crate::ui::lazy::lazy;
use crate::ui::preferences::use_preferences;
use crate::ui::reader::use_reader;
use crate::ui::session::Session;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    NewGame,
    Records,
    Calendar,
    Share,
    Import,
    Help,
}

/// The dialog that is open, and a callback that opens one.
#[hook]
pub fn use_dialogs(session: &Session<Minesweeper>) -> (Html, Callback<Dialog>) {
    let dialogs =
        GameDialogs { view: lazy!(extras, Dialogs), import: Dialog::Import, megabytes: import::MOST_MEGABYTES };
    let (dialog, open) = use_game_dialogs(session, dialogs);
    let input = session.input.clone();
    let open = open.reform(move |dialog| {
        input.emit(Input::Describe(false));
        dialog
    });
    (dialog, open)
}

#[component]
fn Dialogs(DialogsProps { session, shown, dropped, onclose }: &DialogsProps<Minesweeper, Dialog>) -> Html {
    let game = &session.game;
    let preferences = use_preferences::<MinesPreferences>();
    let start = session.start.clone();
    let onfound = Callback::from(move |found| import::open(found, &start));
    let importer = use_reader(import::READER, dropped.clone(), onclose.clone(), onfound);
    match shown {
        None => Html::default(),
        Some(Dialog::NewGame) => {
            let onchoose = start_level(session, &preferences).reform({
                let onclose = onclose.clone();
                move |recipe: Recipe| {
                    onclose.emit(());
                    recipe.seeded(fresh_seed())
                }
            });
            html! { <NewGame current={preferences.recipe_after(game)} {onchoose} {onclose} /> }
        }
        Some(Dialog::Records) => records::view(game, preferences.recipe_after(game), onclose.clone()),
        Some(Dialog::Calendar) => calendar::view(Minesweeper::SLUG, onclose),
        Some(Dialog::Share) => share::view(game, onclose),
        Some(Dialog::Import) => importer,
        Some(Dialog::Help) => help::view(onclose),
    }
}
