//! Beside the board: the move list and its steps, the `Move` field, notes and the FEN.

pub mod move_list;
pub mod notes;

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use self::move_list::{move_list, use_shown_move_in_view};
use super::keys::{self, MOVE_FIELD};
use super::messages::names;
use crate::chess::game::{Action, Chess, Input, Jump};
use crate::chess::preferences::Notation;
use crate::chess::rules::{Brush, MoveError};
use crate::i18n::t;
use crate::i18n::{Message, messages};
use crate::ui::button::{self, Button};
use crate::ui::callback::Sending;
use crate::ui::context::use_language;
use crate::ui::icon::Icon;
use crate::ui::{fields, focus};

const STEPS: [(Message, Icon, Jump); 4] = [
    (messages::chess_go_to_start, Icon::FIRST, Jump::First),
    (messages::chess_step_back, Icon::PREVIOUS, Jump::Previous),
    (messages::chess_step_forward, Icon::NEXT, Jump::Next),
    (messages::chess_go_to_end, Icon::LAST, Jump::Last),
];

#[derive(Properties)]
pub struct Props {
    pub game: Rc<Chess>,
    /// Tells one game from the next.
    pub generation: u32,
    pub pen: Option<Brush>,
    pub notation: Notation,
    pub act: Callback<Action>,
    pub input: Callback<Input>,
    /// Absent where nothing is saved, which keeps their code out of that download.
    #[prop_or_default]
    pub notes: Option<Notes>,
}

pub type Notes = fn(&Chess, Option<Brush>, &Callback<Action>, &Callback<Input>) -> Html;

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.game, &other.game) && self.pen == other.pen && self.notation == other.notation
    }
}

#[component]
pub fn Panel(Props { game, generation, pen, notation, act, input, notes }: &Props) -> Html {
    use_language();
    let (list, field) = (use_node_ref(), use_node_ref());
    use_shown_move_in_view(&list, (*generation, game.shown));
    let step = |(name, icon, jump): (Message, _, _)| {
        let button = Button::new(name.text(), act.sending(Action::Go(jump)));
        button.icon_only(icon).disabled(game.destination(jump).is_none()).view()
    };
    let variation = vec![
        Button::new(t!(chess_promote_variation), act.sending(Action::PromoteVariation)),
        Button::new(t!(chess_delete_variation), act.sending(Action::DeleteVariation)),
    ];
    let undo = Button::new(t!(undo), act.sending(Action::Undo)).shortcut("Z").icon_only(Icon::RESTART);
    let notes = notes.filter(|_| game.solving().is_none());
    html! {
        <>
            <div class="steps">{ for STEPS.into_iter().map(step) }{ notes.map(|_| undo.disabled(!game.can_undo()).view()) }</div>
            { move_list(game, *notation, &list, act) }
            if notes.is_some() && game.tree().nesting(game.shown) > 0 { { button::row(variation) } }
            <form class="entry" onsubmit={submit(game, &field, input)}>
                <label for={MOVE_FIELD}>{ t!(chess_move) }</label>
                <input ref={field} id={MOVE_FIELD} type="text" placeholder={t!(chess_move_example)} enterkeyhint="go"
                    autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
                    onkeydown={|event: KeyboardEvent| if event.key() == "Escape" { focus::on_board() }} />
            </form>
            <div>
                { notes.map(|notes| notes(game, *pen, act, input)) }
                { fields::folded(t!(chess_position), fields::read_only(("FEN", "FEN"), &game.position().fen())) }
            </div>
        </>
    }
}

fn submit(game: &Chess, field: &NodeRef, input: &Callback<Input>) -> Callback<SubmitEvent> {
    let (position, field, input) = (*game.position(), field.clone(), input.clone());
    Callback::from(move |event: SubmitEvent| {
        event.prevent_default();
        let Some(field) = field.cast::<HtmlInputElement>() else { return };
        let text = field.value().trim().to_owned();
        let (question, letters) = (keys::typed_question(&text), names::local_letters());
        // A refused move stays, selected, to be mended or typed over.
        if question.is_some()
            || matches!(position.read_move_in(&text, letters), Ok(_) | Err(MoveError::NeedsPromotion { .. }))
        {
            field.set_value("");
        }
        field.select();
        if !text.is_empty() {
            input.emit(question.map_or(Input::Type(text, letters), Input::Ask));
        }
    })
}
