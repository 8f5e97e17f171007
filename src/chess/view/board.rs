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
use crate::chess::rules::{Move, Position, Role, Square, Squares};
use crate::i18n::t;
use crate::ui::callback::Sending;
use crate::ui::session::Session;
use crate::ui::timer::use_after;

/// How long the solver's move is on show before the reply.
const REPLY_MILLIS: Millis = 500;

#[hook]
pub fn use_board(session: &Session<Chess>, preferences: &ChessPreferences) -> Html {
    let Session { game, interaction, input, .. } = session;
    use_after(interaction.holds_reply.then_some(REPLY_MILLIS), input.sending(Input::ShowReply));
    let mut game = Rc::clone(game);
    if let Some(before) = game.destination(Jump::Previous).filter(|_| interaction.holds_reply) {
        Rc::make_mut(&mut game).shown = before;
    }
    view(&Session { game, ..session.clone() }, preferences)
}

fn view(session: &Session<Chess>, preferences: &ChessPreferences) -> Html {
    let Session { game, interaction, input, .. } = session;
    let (bottom, facing) = (preferences.seating.bottom(game), preferences.seating.during(game) == Seating::Facing);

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
        <div class="table">
            { player(session, !bottom, facing) }
            <Grid name={t!(chess_board)} {board} {bottom} colours={preferences.colours} {marks} {oninput}>{ shapes(&game.notes().shapes, bottom) }{ promotion }</Grid>
            { player(session, bottom, false) }
        </div>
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
