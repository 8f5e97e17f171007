//! The questions that come before a game is given up or drawn.

use yew::prelude::*;

use crate::chess::game::{Action, Chess};
use crate::chess::rules::Side;
use crate::chess::view::messages::names;
use crate::ui::button::{self, Button};
use crate::ui::dialog::dialog;

pub fn resignation(game: &Chess, act: &Callback<Action>, onclose: &Callback<()>) -> Html {
    let sides = Side::BOTH.into_iter().filter(|&side| game.own_side != Some(!side));
    let answers = sides.map(|side| ([names::side(side), " resigns"].concat(), Action::Resign(side)));
    ask("Resign?", "Resigning ends the game.", answers.collect(), act, onclose)
}

pub fn draw(act: &Callback<Action>, onclose: &Callback<()>) -> Html {
    let answers = vec![("Agree to a draw".into(), Action::AgreeDraw)];
    ask("A draw is offered", "The game is drawn only if both players agree.", answers, act, onclose)
}

fn ask(
    title: &str,
    text: &'static str,
    answers: Vec<(String, Action)>,
    act: &Callback<Action>,
    onclose: &Callback<()>,
) -> Html {
    let mut buttons = vec![Button::new("Play on", onclose.clone())];
    for (label, action) in answers {
        let act = act.clone();
        buttons.push(Button::new(label, onclose.reform(move |()| act.emit(action.clone()))).primary());
    }
    dialog(title, onclose, html! { <><p>{ text }</p>{ button::row(buttons) }</> })
}
