//! The position editor.

use yew::prelude::*;

use crate::chess::editor::{Edit, EditorState};
use crate::chess::rules::{Piece, Position, Role, Side, Wing};
use crate::chess::view::board::grid::{Grid, Marks};
use crate::chess::view::board::pieces::picture;
use crate::chess::view::messages::{errors, names};
use crate::ui::button::{self, Button, aria_bool};
use crate::ui::callback::Sending;
use crate::ui::dialog::dialog;
use crate::ui::fields;
use crate::ui::form::use_form;

const CASTLINGS: [(&str, Side, Wing); 4] = [
    ("White O-O", Side::White, Wing::King),
    ("White O-O-O", Side::White, Wing::Queen),
    ("Black O-O", Side::Black, Wing::King),
    ("Black O-O-O", Side::Black, Wing::Queen),
];
const EN_PASSANT_FILES: [&str; 9] = ["None", "a", "b", "c", "d", "e", "f", "g", "h"];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    pub bottom: Side,
    pub onplay: Callback<Position>,
    pub onclose: Callback<()>,
}

#[component]
pub fn Editor(props: &Props) -> Html {
    let form = use_form(|| EditorState::new(&props.position));
    let (editor, edit) = (form.get(), form.edit(EditorState::apply));
    let (setup, position) = (editor.setup, editor.position());

    let choice = |piece: Piece| {
        html! {
            <button type="button" aria-label={names::piece(piece)} aria-pressed={aria_bool(piece == editor.piece)}
                onclick={edit.reform(move |_| Edit::ChoosePiece(piece))}>{ picture(piece, None) }</button>
        }
    };
    let file = setup.en_passant.map_or(0, |square| usize::from(square.file()) + 1);
    let onfile = edit.reform(|index: usize| Edit::EnPassant((index as u8).checked_sub(1)));
    let choices = vec![
        fields::select("Turn", &Side::BOTH.map(|side| (names::side(side), side)), setup.turn, edit.reform(Edit::Turn)),
        fields::select_index("En passant file", &EN_PASSANT_FILES, Some(file), onfile),
    ];
    let rights = CASTLINGS.into_iter().filter_map(|(label, side, wing)| {
        let onchange = edit.reform(move |is_allowed| Edit::Castling(side, wing, is_allowed));
        Some(fields::switch(label, editor.castling(side, wing)?, onchange))
    });
    let play = position.map_or(Callback::noop(), |position| props.onplay.sending(position));
    let buttons = vec![
        Button::new("Clear", edit.sending(Edit::Clear)),
        Button::new("Reset", edit.sending(Edit::Reset)),
        Button::new("Play from here", play).primary().disabled(position.is_err()),
    ];
    let verdict = position.map_or_else(
        |error| format!("Illegal: {}.", errors::of_fen(error)),
        |_| "Legal. Choose a piece, then its squares; drag a piece off the board to remove it.".into(),
    );
    let marks = Marks { movable: setup.board.occupied(), ..Marks::default() };
    let content = html! {
        <>
            <Grid name="Position to edit" board={setup.board} bottom={props.bottom} {marks} oninput={edit.reform(Edit::Board)} />
            <div class="palette">{ for Side::BOTH.into_iter().flat_map(|side| Role::ALL.map(|role| role.of(side))).map(choice) }</div>
            <p class={if position.is_ok() { "verdict" } else { "verdict error" }} aria-live="polite">{ verdict }</p>
            { fields::group(choices) }
            <div class="rights">{ fields::switch("Chess960", setup.chess960, edit.reform(Edit::Chess960)) }{ for rights }</div>
            { button::row(buttons) }
            { fields::text("As text", &editor.fen(), edit.reform(Edit::Fen)) }
        </>
    };
    dialog("Set up a position", &props.onclose, content)
}
