//! The questions that come before a game is given up or drawn, or played for the other player.

use yew::prelude::*;

use crate::chess::game::{Action, Chess, Event, Overstep};
use crate::chess::rules::Side;
use crate::i18n::t;
use crate::i18n::{Message, messages};
use crate::ui::button::{self, Button};
use crate::ui::dialog::dialog;
use crate::ui::words::sentences;

pub fn resignation(game: &Chess, act: &Callback<Action>, onclose: &Callback<()>) -> Html {
    let sides = Side::BOTH.into_iter().filter(|&side| game.own_side != Some(!side));
    let answers = sides.map(|side| (t!(chess_resigns, side), Action::Resign(side)));
    ask(messages::chess_resign_title, t!(chess_resign_about), answers.collect(), act, onclose)
}

pub fn draw(act: &Callback<Action>, onclose: &Callback<()>) -> Html {
    let answers = vec![(t!(chess_agree).into(), Action::AgreeDraw)];
    ask(messages::chess_draw_title, t!(chess_draw_about), answers, act, onclose)
}

pub fn overstep(game: &Chess, act: &Callback<Action>, onclose: &Callback<()>) -> Html {
    let (Event::Oversteps(step), Some(side)) = (&game.event, game.own_side) else { return Html::default() };
    let (title, about, label, action) = match *step {
        Overstep::Move(step) => {
            (messages::chess_for_them_title, t!(chess_for_them_about), t!(chess_for_them), Action::Play(step))
        }
        Overstep::TakeBack => {
            let about =
                if game.declared().is_some() { t!(chess_undo_result_about) } else { t!(chess_undo_theirs_about) };
            (messages::chess_undo_theirs_title, about, t!(chess_undo_theirs), Action::TakeBack)
        }
    };
    let buttons = vec![
        Button::new(t!(chess_leave_as_is), onclose.clone()),
        one_board(act, onclose),
        answer(label.into(), action, act, onclose).primary(),
    ];
    dialog(title, onclose, html! { <><p>{ sentences(&[&t!(chess_seat, side), about]) }</p>{ button::row(buttons) }</> })
}

pub fn one_board(act: &Callback<Action>, onclose: &Callback<()>) -> Button {
    answer(t!(chess_one_board).into(), Action::OneBoard, act, onclose)
}

fn answer(label: String, action: Action, act: &Callback<Action>, onclose: &Callback<()>) -> Button {
    let act = act.clone();
    Button::new(label, onclose.reform(move |()| act.emit(action.clone())))
}

fn ask(
    title: Message,
    text: &'static str,
    answers: Vec<(String, Action)>,
    act: &Callback<Action>,
    onclose: &Callback<()>,
) -> Html {
    let mut buttons = vec![Button::new(t!(chess_play_on), onclose.clone())];
    buttons.extend(answers.into_iter().map(|(label, action)| answer(label, action, act, onclose).primary()));
    dialog(title, onclose, html! { <><p>{ text }</p>{ button::row(buttons) }</> })
}
