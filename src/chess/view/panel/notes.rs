//! The comment, the verdict and the pen.

use yew::prelude::*;

use crate::chess::game::{Action, Chess, Input};
use crate::chess::rules::{Brush, NodeId};
use crate::i18n::t;
use crate::ui::button::{self, Button};
use crate::ui::callback::Sending;
use crate::ui::fields;

pub fn view(game: &Chess, pen: Option<Brush>, act: &Callback<Action>, input: &Callback<Input>) -> Html {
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
    let delete = Button::new(t!(chess_delete_from_here), act.sending(Action::DeleteFromHere));
    let delete = (game.is_study && game.shown != NodeId::ROOT).then_some(delete);
    let content = html! {
        <>
            { fields::text_area(("Comment", t!(chess_comment)), &game.notes().comment, act.reform(Action::Comment)) }
            { fields::group(choices) }
            { button::row([clear].into_iter().chain(delete).collect()) }
        </>
    };
    fields::folded(t!(chess_notes), content)
}
