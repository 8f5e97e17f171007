//! Beside the board: the move list and its steps, the `Move` field, notes and the FEN.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::input::leave_field;
use super::moves::{move_list, use_following};
use super::{keys, words};
use crate::chess::game::{Chess, Command, Place};
use crate::chess::rules::{Brush, MoveError, NodeId};
use crate::ui::button::{self, Button};
use crate::ui::fields;
use crate::ui::icon::Icon;

pub const MOVE_FIELD: &str = "chess-move";

const STEPS: [(&str, Icon, Place); 4] = [
    ("Go to start", Icon::FIRST, Place::First),
    ("Step back", Icon::PREVIOUS, Place::Previous),
    ("Step forward", Icon::NEXT, Place::Next),
    ("Go to end", Icon::LAST, Place::Last),
];
const JUDGEMENTS: [&str; 7] =
    ["None", "! good", "? mistake", "!! brilliant", "?? blunder", "!? interesting", "?! dubious"];

#[derive(Properties)]
pub struct Props {
    pub game: Rc<Chess>,
    /// Tells one game from the next.
    pub serial: u32,
    pub act: Callback<Command>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.game, &other.game)
    }
}

#[component]
pub fn Panel(Props { game, serial, act }: &Props) -> Html {
    let (list, field) = (use_node_ref(), use_node_ref());
    use_following(&list, (*serial, game.shown()));
    let step = |(name, icon, place)| {
        let button = Button::new(name, act.reform(move |()| Command::Go(place)));
        button.icon_only(icon).disabled(game.destination(place).is_none()).view()
    };
    let variation = vec![
        Button::new("Promote variation", act.reform(|()| Command::PromoteVariation)),
        Button::new("Delete variation", act.reform(|()| Command::DeleteVariation)),
    ];
    html! {
        <>
            <div class="steps">{ for STEPS.into_iter().map(step) }</div>
            { move_list(game, &list, act) }
            if game.tree().nesting(game.shown()) > 0 { { button::row(variation) } }
            <form class="entry" onsubmit={submit(game, &field, act)}>
                <label for={MOVE_FIELD}>{ "Move" }</label>
                <input ref={field} id={MOVE_FIELD} type="text" placeholder="Nf3 or g1f3, then Enter" enterkeyhint="go"
                    autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
                    onkeydown={|event: KeyboardEvent| if event.key() == "Escape" { leave_field() }} />
            </form>
            <div>
                { fields::folded("Notes and arrows", notes(game, act)) }
                { fields::folded("Position", fields::read_only("FEN", &game.position().fen())) }
            </div>
        </>
    }
}

fn submit(game: &Chess, field: &NodeRef, act: &Callback<Command>) -> Callback<SubmitEvent> {
    let (position, field, act) = (*game.position(), field.clone(), act.clone());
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
            act.emit(question.map_or(Command::Type(text), Command::Ask));
        }
    })
}

fn notes(game: &Chess, act: &Callback<Command>) -> Html {
    let pens: Vec<&str> = std::iter::once("Off").chain(Brush::ALL.map(words::brush)).collect();
    let onpen = act.reform(|index: usize| Command::Pen(Brush::ALL.get(index.wrapping_sub(1)).copied()));
    let mut choices =
        vec![fields::select_index("Pen", &pens, Some(game.pen().map_or(0, |pen| pen as usize + 1)), onpen)];
    if game.shown() != NodeId::ROOT {
        let onjudge = act.reform(|glyph: usize| Command::Judge(glyph as u8));
        choices.push(fields::select_index("Verdict", &JUDGEMENTS, Some(game.judgement().into()), onjudge));
    }
    let clear =
        Button::new("Rub out arrows", act.reform(|()| Command::ClearShapes)).disabled(game.notes().shapes.is_empty());
    html! {
        <>
            { fields::text_area("Comment", &game.notes().comment, act.reform(Command::Comment)) }
            { fields::group(choices) }
            { clear.view() }
        </>
    }
}
