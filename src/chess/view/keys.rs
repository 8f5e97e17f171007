//! What each key does. The arrows and Enter on the board itself are in `board/pointing.rs`.

use std::rc::Rc;

use gloo::utils::document;
use yew::prelude::*;

use super::board::pointing::square_of;
use super::dialogs::Dialog;
use crate::chess::game::{Action, Chess, Input, Jump, Question};
use crate::chess::rules::{Role, Side};
use crate::ui::focus;
use crate::ui::keys::use_page_keys;
use crate::ui::session::Session;

/// The id of the field that takes a typed move.
pub const MOVE_FIELD: &str = "chess-move";

#[hook]
pub fn use_keys(session: &Session<Chess>, open: &Callback<Dialog>) {
    let (Session { game, interaction, act, input, .. }, open) = (session.clone(), open.clone());
    use_page_keys(Rc::new(move |event| {
        let is_promoting = interaction.is_promoting();
        match event.key().to_ascii_lowercase().as_str() {
            "q" if is_promoting => input.emit(Input::Promote(Role::Queen)),
            "r" if is_promoting => input.emit(Input::Promote(Role::Rook)),
            "b" if is_promoting => input.emit(Input::Promote(Role::Bishop)),
            "n" if is_promoting => input.emit(Input::Promote(Role::Knight)),
            "f2" => open.emit(Dialog::NewGame),
            "?" => open.emit(Dialog::Help),
            "i" => focus::on_id(MOVE_FIELD),
            "escape" => input.emit(Input::Cancel),
            "u" => input.emit(Input::TakeBack),
            "f" => act.emit(Action::Flip),
            "p" if let Some(clock) = &game.clock => {
                act.emit(if clock.is_running() { Action::Pause } else { Action::Resume })
            }
            key if is_promoting && key.starts_with("arrow") => return false,
            "arrowleft" | "," => act.emit(Action::Go(Jump::Previous)),
            "arrowright" | "." => act.emit(Action::Go(Jump::Next)),
            "home" => act.emit(Action::Go(Jump::First)),
            "end" => act.emit(Action::Go(Jump::Last)),
            "v" => act.emit(Action::Go(Jump::Alternative)),
            key if let Some(question) = question(key) => input.emit(Input::Ask(question)),
            _ => return false,
        }
        true
    }));
}

/// `key` is in lower case.
pub fn question(key: &str) -> Option<Question> {
    Some(match key {
        "l" => Question::LastMove,
        "c" => Question::Clocks,
        "w" => Question::Pieces(Side::White),
        "b" => Question::Pieces(Side::Black),
        "m" => Question::Moves(document().active_element().as_ref().and_then(square_of)),
        _ => return None,
    })
}
