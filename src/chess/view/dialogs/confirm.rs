//! The questions that come before a game is given up or drawn.

use yew::prelude::*;

use crate::chess::game::{Action, Chess};
use crate::chess::rules::Side;
use crate::i18n::t;
use crate::i18n::{Message, messages};
use crate::ui::button::{self, Button};
use crate::ui::dialog::dialog;

pub fn resignation(game: &Chess, act: &Callback<Action>, onclose: &Callback<()>) -> Html {
    let sides = Side::BOTH.into_iter().filter(|&side| game.own_side != Some(!side));
    let answers = sides.map(|side| (t!(chess_resigns, side), Action::Resign(side)));
    ask(messages::chess_resign_title, t!(chess_resign_about), answers.collect(), act, onclose)
}

pub fn draw(act: &Callback<Action>, onclose: &Callback<()>) -> Html {
    let answers = vec![(t!(chess_agree).into(), Action::AgreeDraw)];
    ask(messages::chess_draw_title, t!(chess_draw_about), answers, act, onclose)
}

fn ask(
    title: Message,
    text: &'static str,
    answers: Vec<(String, Action)>,
    act: &Callback<Action>,
    onclose: &Callback<()>,
) -> Html {
    let mut buttons = vec![Button::new(t!(chess_play_on), onclose.clone())];
    for (label, action) in answers {
        let act = act.clone();
        buttons.push(Button::new(label, onclose.reform(move |()| act.emit(action.clone()))).primary());
    }
    dialog(title, onclose, html! { <><p>{ text }</p>{ button::row(buttons) }</> })
}
