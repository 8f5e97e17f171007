//! The position editor.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::chess::editor::{Edit, EditorState};
use crate::chess::preferences::ChessPreferences;
use crate::chess::rules::{Piece, Position, Role, Side, Wing};
use crate::chess::view::board::grid::{Grid, Marks};
use crate::chess::view::board::pieces::picture;
use crate::chess::view::messages::{errors, names};
use crate::i18n::messages;
use crate::i18n::t;
use crate::ui::button::{self, Button, aria_bool};
use crate::ui::callback::Sending;
use crate::ui::dialog::dialog;
use crate::ui::fields;
use crate::ui::form::use_form;
use crate::ui::preferences::use_preferences;

const CASTLINGS: [(&str, Side, Wing); 4] = [
    ("O-O", Side::White, Wing::King),
    ("O-O-O", Side::White, Wing::Queen),
    ("O-O", Side::Black, Wing::King),
    ("O-O-O", Side::Black, Wing::Queen),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub draft: Rc<RefCell<EditorState>>,
    pub bottom: Side,
    pub onplay: Callback<Position>,
    pub onclose: Callback<()>,
}

#[component]
pub fn Editor(props: &Props) -> Html {
    let form = use_form(|| props.draft.borrow().clone());
    let colours = use_preferences::<ChessPreferences>().colours;
    let (editor, edit) = (form.get(), form.edit(EditorState::apply));
    props.draft.replace(editor.clone());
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
        fields::select(
            ("Turn", t!(chess_editor_turn)),
            &Side::BOTH.map(|side| (t!(chess_side, side), side)),
            setup.turn,
            edit.reform(Edit::Turn),
        ),
        fields::select_index(
            ("En-passant-file", t!(chess_editor_en_passant)),
            &[t!(chess_editor_no_file), "a", "b", "c", "d", "e", "f", "g", "h"],
            Some(file),
            onfile,
        ),
    ];
    let rights = CASTLINGS.into_iter().filter_map(|(castling, side, wing)| {
        let onchange = edit.reform(move |is_allowed| Edit::Castling(side, wing, is_allowed));
        Some(fields::switch(&t!(chess_castling_right, side, castling), editor.castling(side, wing)?, onchange))
    });
    let play = position.map_or(Callback::noop(), |position| props.onplay.sending(position));
    let buttons = vec![
        Button::new(t!(chess_editor_clear), edit.sending(Edit::Clear)),
        Button::new(t!(chess_editor_reset), edit.sending(Edit::Reset)),
        Button::new(t!(chess_editor_play), play).primary().disabled(position.is_err()),
    ];
    let verdict = position.map_or_else(
        |error| t!(chess_editor_illegal, reason = errors::of_fen(error)),
        |_| t!(chess_editor_legal).into(),
    );
    let marks = Marks { movable: setup.board.occupied(), inviting: setup.board.occupied(), ..Marks::default() };
    let content = html! {
        <div class="editor stack">
            <Grid name={t!(chess_editor_board)} board={setup.board} bottom={props.bottom} {colours} {marks} oninput={edit.reform(Edit::Board)} />
            <div class="palette">{ for Side::BOTH.into_iter().flat_map(|side| Role::ALL.map(|role| role.of(side))).map(choice) }</div>
            <p class={if position.is_ok() { "verdict" } else { "verdict error" }} aria-live="polite">{ verdict }</p>
            { fields::group(choices) }
            <div class="rights">{ fields::switch(t!(chess960), setup.chess960, edit.reform(Edit::Chess960)) }{ for rights }</div>
            { button::row(buttons) }
            { fields::text(("As-text", t!(chess_editor_text)), &editor.fen(), edit.reform(Edit::Fen)) }
        </div>
    };
    dialog(messages::chess_set_up, &props.onclose, content)
}
