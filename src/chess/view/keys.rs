//! What each key does. The arrows and Enter on the board itself are in `board/pointing.rs`.

use std::rc::Rc;

use gloo::utils::document;
use yew::prelude::*;

use super::board::pointing::square_of;
use super::dialogs::Dialog;
use super::messages::names::local_letters;
use crate::browser::keyboard;
use crate::chess::game::{Action, Chess, Input, Jump, Question};
use crate::chess::rules::{PieceLetters, Role, Side};
use crate::ui::focus;
use crate::ui::keys::use_page_keys;
use crate::ui::session::Session;

/// The id of the field that takes a typed move.
pub const MOVE_FIELD: &str = "chess-move";

#[hook]
pub fn use_keys(session: &Session<Chess>, open: &Callback<Dialog>) {
    let (Session { game, interaction, act, input, .. }, open) = (session.clone(), open.clone());
    use_page_keys(Rc::new(move |event, key| {
        let is_promoting = interaction.is_promoting();
        match key {
            _ if is_promoting && let Some(role) = promotion(&event.key(), key) => input.emit(Input::Promote(role)),
            "f2" => open.emit(Dialog::NewGame),
            "?" => open.emit(Dialog::Help),
            "i" => focus::on_id(MOVE_FIELD),
            "escape" => input.emit(Input::Cancel),
            "u" => input.emit(Input::TakeBack),
            "z" => act.emit(Action::Undo),
            "h" if !event.repeat() => act.emit(Action::Hint),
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

/// The piece whose letter was `typed`, in the page's language or else as the English `shortcut`.
fn promotion(typed: &str, shortcut: &str) -> Option<Role> {
    let named = |letters: PieceLetters, key: &str| {
        Role::PROMOTIONS.into_iter().find(|&role| letters.letter(role) == keyboard::upper_case(key))
    };
    named(local_letters(), typed).or_else(|| named(PieceLetters::English, shortcut))
}

/// A question's key, typed into the `Move` field as Help names it.
pub fn typed_question(text: &str) -> Option<Question> {
    question(&QUESTIONS.chars().find(|&letter| is_typed_key(text, letter))?.to_string())
}

pub fn is_typed_key(text: &str, letter: char) -> bool {
    [keyboard::shortcut_label(letter), letter.to_ascii_uppercase().into()].contains(&keyboard::upper_case(text))
}

const QUESTIONS: &str = "lcwbm";

/// `key` is in lower case.
fn question(key: &str) -> Option<Question> {
    Some(match key {
        "l" => Question::LastMove,
        "c" => Question::Clocks,
        "w" => Question::Pieces(Side::White),
        "b" => Question::Pieces(Side::Black),
        "m" => Question::Moves(document().active_element().as_ref().and_then(square_of)),
        _ => return None,
    })
}
