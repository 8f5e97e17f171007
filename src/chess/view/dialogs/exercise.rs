//! Setting the position on the board, or the whole game, as an exercise.

use std::rc::Rc;

use yew::prelude::*;

use crate::base::game::Game;
use crate::browser::address::link_to;
use crate::chess::exercise;
use crate::chess::game::{Action, Chess};
use crate::chess::rules::{GameTree, NodeId, Side};
use crate::i18n::{messages, t};
use crate::ui::button::{self, Button};
use crate::ui::callback::Sending;
use crate::ui::context::use_language;
use crate::ui::dialog::dialog;
use crate::ui::fields;
use crate::ui::share::CopyButton;

#[derive(Properties)]
pub struct Props {
    pub game: Rc<Chess>,
    pub act: Callback<Action>,
    pub onstart: Callback<Chess>,
    pub onclose: Callback<()>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.game, &other.game)
    }
}

#[component]
pub fn SetExercise(Props { game, act, onstart, onclose }: &Props) -> Html {
    use_language();
    let guesser = use_state(|| game.exercise().filter(|exercise| exercise.is_guess).map(|_| game.bottom));
    let whole = game.solving().map_or(game.tree(), |exercise| &exercise.solution);
    // At the end of a line, it is the line that was meant.
    let from = Some(game.shown).filter(|&id| game.solving().is_none() && whole.next(id).is_some());
    let (solution, params) = match *guesser {
        Some(side) => (whole.clone(), exercise::guess_params(whole, side)),
        None => {
            let branch = whole.from_node(from.unwrap_or(NodeId::ROOT));
            let params = exercise::params(&branch);
            (branch, params)
        }
    };
    let about = if guesser.is_some() { t!(chess_guess_about).to_owned() } else { about(&solution) };
    let solver = guesser.unwrap_or(solution.start().turn());
    let Some(exercise) = Chess::exercise_of(solution, solver, guesser.is_some()) else {
        let content = html! { <>{ kind_field(&guesser) }<p>{ t!(chess_exercise_no_line) }</p></> };
        return dialog(messages::chess_exercise, onclose, content);
    };
    let mut buttons = vec![Button::new(t!(chess_exercise_try), onstart.sending(exercise))];
    if !game.is_in_review() && !game.is_by_link() {
        let act = act.clone();
        buttons.insert(0, Button::new(t!(chess_exercise_vary), onclose.reform(move |()| act.emit(Action::Study))));
    }
    let url = link_to(Chess::SLUG, &params);
    let content = html! {
        <>
            { kind_field(&guesser) }
            <p class="quiet">{ about }</p>
            { button::row(buttons) }
            { fields::read_only(("Link", t!(share_link)), &url) }
            <CopyButton text={url} is_link=true />
        </>
    };
    dialog(messages::chess_exercise, onclose, content)
}

fn kind_field(guesser: &UseStateHandle<Option<Side>>) -> Html {
    let [white, black] = Side::BOTH.map(|side| (t!(chess_guess_side, side), Some(side)));
    let kinds = [(t!(chess_exercise_line).to_owned(), None), white, black];
    fields::select(("Kind", t!(chess_exercise_kind)), &kinds, **guesser, guesser.setter().to_callback())
}

fn about(solution: &GameTree) -> String {
    let (start, moves) = (solution.start(), solution.main_line().count().div_ceil(2));
    t!(chess_exercise_about, number = start.move_number(), side = start.turn(), moves)
}
