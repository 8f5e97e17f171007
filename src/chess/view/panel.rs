//! Beside the board: the move list and its steps, the `Move` field, notes and the FEN.

pub mod move_list;

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use self::move_list::{move_list, use_shown_move_in_view};
use super::keys::{self, MOVE_FIELD};
use super::messages::names;
use crate::chess::game::{Action, Chess, Input, Jump};
use crate::chess::preferences::Notation;
use crate::chess::rules::{Brush, MoveError, NodeId};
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
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.game, &other.game) && self.pen == other.pen && self.notation == other.notation
    }
}

#[component]
pub fn Panel(Props { game, generation, pen, notation, act, input }: &Props) -> Html {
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
    html! {
        <>
            <div class="steps">{ for STEPS.into_iter().map(step) }</div>
            { move_list(game, *notation, &list, act) }
            if game.tree().nesting(game.shown) > 0 { { button::row(variation) } }
            <form class="entry" onsubmit={submit(game, &field, input)}>
                <label for={MOVE_FIELD}>{ t!(chess_move) }</label>
                <input ref={field} id={MOVE_FIELD} type="text" placeholder={t!(chess_move_example)} enterkeyhint="go"
                    autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
                    onkeydown={|event: KeyboardEvent| if event.key() == "Escape" { focus::on_board() }} />
            </form>
            <div>
                { fields::folded(t!(chess_notes), notes(game, *pen, act, input)) }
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

fn notes(game: &Chess, pen: Option<Brush>, act: &Callback<Action>, input: &Callback<Input>) -> Html {
    let pens = Brush::ALL.map(|brush| (t!(chess_brush, brush), Some(brush)));
    let mut choices = vec![fields::select(
        ("Pen", t!(chess_pen)),
        &[&[(t!(chess_pen_none).to_owned(), None)], &pens[..]].concat(),
        pen,
        input.reform(Input::Pen),
    )];
    if game.shown != NodeId::ROOT {
        // By their glyphs, from 0.
        let judgements = [
            t!(chess_verdict_none),
            t!(chess_verdict_good),
            t!(chess_verdict_mistake),
            t!(chess_verdict_brilliant),
            t!(chess_verdict_blunder),
            t!(chess_verdict_interesting),
            t!(chess_verdict_dubious),
        ];
        let onjudge = act.reform(|glyph: usize| Action::Judge(glyph as u8));
        choices.push(fields::select_index(
            ("Verdict", t!(chess_verdict)),
            &judgements,
            Some(game.judgement().into()),
            onjudge,
        ));
    }
    let clear =
        Button::new(t!(chess_rub_out), act.sending(Action::ClearShapes)).disabled(game.notes().shapes.is_empty());
    html! {
        <>
            { fields::text_area(("Comment", t!(chess_comment)), &game.notes().comment, act.reform(Action::Comment)) }
            { fields::group(choices) }
            { clear.view() }
        </>
    }
}
