//! The board between its two players.

pub mod grid;
mod overlays;
pub mod pieces;
mod player;
pub mod pointing;

use std::rc::Rc;

use yew::prelude::*;

use self::grid::{Grid, Marks};
use self::overlays::{Promotion, shapes};
use self::player::player;
use crate::base::stopwatch::Millis;
use crate::chess::game::{Chess, ChessInteraction, Input, Jump, Selection};
use crate::chess::preferences::{ChessPreferences, Seating};
use crate::chess::rules::{Move, Position, Role, Side, Square, Squares};
use crate::i18n::t;
use crate::ui::callback::Sending;
use crate::ui::session::Session;
use crate::ui::timer::use_after;

/// How long the solver's move is on show before the reply.
const REPLY_MILLIS: Millis = 500;

/// The board, with the players' lines above and below it.
#[hook]
pub fn use_table(session: &Session<Chess>, preferences: &ChessPreferences) -> Html {
    let (board, session) = (use_board(session, preferences), &as_seen(session));
    let (bottom, facing) = seating(&session.game, preferences);
    html! { <div class="table">{ player(session, !bottom, facing) }{ board }{ player(session, bottom, false) }</div> }
}

#[hook]
pub fn use_board(session: &Session<Chess>, preferences: &ChessPreferences) -> Html {
    use_after(session.interaction.holds_reply.then_some(REPLY_MILLIS), session.input.sending(Input::ShowReply));
    view(&as_seen(session), preferences)
}

/// A step back, while an exercise's reply is held.
fn as_seen(session: &Session<Chess>) -> Session<Chess> {
    let mut session = session.clone();
    if let Some(before) = session.game.destination(Jump::Previous).filter(|_| session.interaction.holds_reply) {
        Rc::make_mut(&mut session.game).shown = before;
    }
    session
}

/// The side at the bottom, and whether the other sits opposite.
fn seating(game: &Chess, preferences: &ChessPreferences) -> (Side, bool) {
    (preferences.seating.bottom(game), preferences.seating.during(game) == Seating::Facing)
}

fn view(session: &Session<Chess>, preferences: &ChessPreferences) -> Html {
    let Session { game, interaction, input, .. } = session;
    let (bottom, facing) = seating(game, preferences);

    let (mut board, mover) = (*game.position().board(), game.position().turn());
    let mut marks = marks(game, interaction);
    let mut promotion = Html::default();
    if let Selection::Promoting { from, to } = interaction.selection {
        board.set(from, None);
        board.set(to, Some(Role::Pawn.of(mover)));
        marks = Marks { selected: from.alone(), ..Marks::default() };
        promotion = html! { <Promotion {to} side={mover} {bottom} upturned={facing && mover != bottom} {input} /> };
    }
    if facing {
        marks.upturned = board.side(!bottom);
    }
    if !preferences.show_targets {
        marks.targets = Squares::NONE;
    }
    let oninput = input.reform(Input::Board);
    html! {
        <Grid name={t!(chess_board)} {board} {bottom} colours={preferences.colours} {marks} {oninput}>{ shapes(&game.notes().shapes, bottom) }{ promotion }</Grid>
    }
}

fn marks(game: &Chess, interaction: &ChessInteraction) -> Marks {
    let (tree, position) = (game.tree(), game.position());
    let mut marks = Marks {
        movable: interaction.movable(game),
        inviting: interaction.inviting(game),
        targets: interaction.targets(game),
        ..Marks::default()
    };
    if let Selection::Square(square) = interaction.selection {
        marks.selected = square.alone();
    }
    if position.is_check() {
        marks.check = position.king().alone();
    }
    if let Some(step) = tree.step(game.shown) {
        let journeys = journeys(tree.position_before(game.shown), step);
        marks.last_move = step.from.alone() | journeys[0].1.alone();
        if interaction.glides {
            marks.glides = journeys;
        }
    }
    if let Some(step) = interaction.retreat {
        marks.glides = journeys(position, step).into_iter().map(|(from, to)| (to, from)).collect();
    }
    marks
}

/// From where to where each piece of a move goes. A castling king comes before its rook.
fn journeys(before: &Position, step: Move) -> Vec<(Square, Square)> {
    let facts = before.facts(step);
    let rook = facts.castling.map(|wing| (step.to, wing.landings(step.to.rank()).1));
    [(step.from, facts.landing)].into_iter().chain(rook).collect()
}
