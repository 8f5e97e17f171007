//! Chess's result card.

use std::rc::Rc;

use gloo::utils::document;
use yew::prelude::*;

use crate::base::game::Game;
use crate::browser::address::link_to;
use crate::chess::game::Chess;
use crate::chess::link;
use crate::chess::rules::Side;
use crate::chess::view::messages::{heading, names};
use crate::chess::view::panel::move_list::scroll_to_shown_move;
use crate::i18n::{intl, t};
use crate::ui::context::use_language;
use crate::ui::result::ResultProps;
use crate::ui::result::card::{Card, Mood};
use crate::ui::words::isolated;

#[component]
pub fn GameResult(ResultProps { session }: &ResultProps<Chess>) -> Html {
    use_language();
    // The card takes room from the list of moves.
    use_effect_with((), |()| document().query_selector(".moves").ok().flatten().iter().for_each(scroll_to_shown_move));
    let (game, tree) = (Rc::clone(&session.game), session.game.tree());
    let Some(outcome) = tree.result else { return Html::default() };
    let (mood, headline) = match outcome.winner() {
        None => (Mood::Drawn, t!(chess_result_drawn).to_owned()),
        Some(side) => (if game.own_side == Some(!side) { Mood::Lost } else { Mood::Won }, t!(chess_result_won, side)),
    };
    let moves = (tree.main_line().count() + tree.start().turn().index()).div_ceil(2);
    let figures =
        vec![(t!(chess_result_score), names::score(outcome).to_owned()), (t!(chess_result_moves), intl::number(moves))];
    let [white, black] = Side::BOTH.map(|side| isolated(&names::player(&game, side)));
    let players = t!(chess_title_finished, white, black, score = names::score(outcome));
    let is_named = Side::BOTH.into_iter().any(|side| game.name(side).is_some());
    let remark = if is_named { players.clone() } else { String::new() };
    let lines = [["Caselle", &heading(&game)].join(" · "), players, names::result(outcome, game.ending)];
    let link = link_to(Chess::SLUG, &link::write(&game, &session.id));
    let (next, onnext) = (t!(chess_rematch), session.start.reform(move |()| game.rematch()));
    html! { <Card {mood} {headline} {remark} {figures} {next} {onnext} lines={lines.join("\n")} {link} /> }
}
