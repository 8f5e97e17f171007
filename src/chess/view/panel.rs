//! Beside the board: the move list and its steps, the `Move` field, notes and the FEN.

mod move_list;

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use self::move_list::{move_list, use_shown_move_in_view};
use super::board::pointing::leave_field;
use super::keys::{self, MOVE_FIELD};
use super::messages::names;
use crate::chess::game::{Action, Chess, Input, Jump};
use crate::chess::rules::{Brush, MoveError, NodeId};
use crate::ui::button::{self, Button};
use crate::ui::callback::Sending;
use crate::ui::fields;
use crate::ui::icon::Icon;

const STEPS: [(&str, Icon, Jump); 4] = [
    ("Go to start", Icon::FIRST, Jump::First),
    ("Step back", Icon::PREVIOUS, Jump::Previous),
    ("Step forward", Icon::NEXT, Jump::Next),
    ("Go to end", Icon::LAST, Jump::Last),
];
/// By their glyphs, from 0.
const JUDGEMENTS: [&str; 7] =
    ["None", "! good", "? mistake", "!! brilliant", "?? blunder", "!? interesting", "?! dubious"];

#[derive(Properties)]
pub struct Props {
    pub game: Rc<Chess>,
    /// Tells one game from the next.
    pub generation: u32,
    pub pen: Option<Brush>,
    pub act: Callback<Action>,
    pub input: Callback<Input>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.game, &other.game) && self.pen == other.pen
    }
}

#[component]
pub fn Panel(Props { game, generation, pen, act, input }: &Props) -> Html {
    let (list, field) = (use_node_ref(), use_node_ref());
    use_shown_move_in_view(&list, (*generation, game.shown));
    let step = |(name, icon, jump)| {
        let button = Button::new(name, act.sending(Action::Go(jump)));
        button.icon_only(icon).disabled(game.destination(jump).is_none()).view()
    };
    let variation = vec![
        Button::new("Promote variation", act.sending(Action::PromoteVariation)),
        Button::new("Delete variation", act.sending(Action::DeleteVariation)),
    ];
    html! {
        <>
            <div class="steps">{ for STEPS.into_iter().map(step) }</div>
            { move_list(game, &list, act) }
            if game.tree().nesting(game.shown) > 0 { { button::row(variation) } }
            <form class="entry" onsubmit={submit(game, &field, input)}>
                <label for={MOVE_FIELD}>{ "Move" }</label>
                <input ref={field} id={MOVE_FIELD} type="text" placeholder="Nf3 or g1f3, then Enter" enterkeyhint="go"
                    autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
                    onkeydown={|event: KeyboardEvent| if event.key() == "Escape" { leave_field() }} />
            </form>
            <div>
                { fields::folded("Notes and arrows", notes(game, *pen, act, input)) }
                { fields::folded("Position", fields::read_only("FEN", &game.position().fen())) }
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
        let question = keys::question(&text.to_ascii_lowercase());
        // A refused move stays, selected, to be mended or typed over.
        if question.is_some() || matches!(position.read_move(&text), Ok(_) | Err(MoveError::NeedsPromotion { .. })) {
            field.set_value("");
        }
        field.select();
        if !text.is_empty() {
            input.emit(question.map_or(Input::Type(text), Input::Ask));
        }
    })
}

fn notes(game: &Chess, pen: Option<Brush>, act: &Callback<Action>, input: &Callback<Input>) -> Html {
    let pens = Brush::ALL.map(|brush| (names::brush(brush), Some(brush)));
    let mut choices =
        vec![fields::select("Pen", &[&[("Off", None)], &pens[..]].concat(), pen, input.reform(Input::Pen))];
    if game.shown != NodeId::ROOT {
        let onjudge = act.reform(|glyph: usize| Action::Judge(glyph as u8));
        choices.push(fields::select_index("Verdict", &JUDGEMENTS, Some(game.judgement().into()), onjudge));
    }
    let clear =
        Button::new("Rub out arrows", act.sending(Action::ClearShapes)).disabled(game.notes().shapes.is_empty());
    html! {
        <>
            { fields::text_area("Comment", &game.notes().comment, act.reform(Action::Comment)) }
            { fields::group(choices) }
            { clear.view() }
        </>
    }
}
