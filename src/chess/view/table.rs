//! The board between its two players.

use yew::prelude::*;

use super::grid::{Grid, Marks};
use super::input::Input;
use super::overlays::{Promotion, shapes};
use super::player::player;
use super::preferences::{ChessPreferences, Seating};
use crate::chess::game::{Chess, Command, Hand};
use crate::chess::rules::{Role, Squares};

pub fn table(game: &Chess, preferences: &ChessPreferences, act: &Callback<Command>) -> Html {
    let seating = preferences.seating.during(game);
    let bottom = if seating == Seating::Turning { game.latest().turn() } else { game.bottom() };
    let facing = seating == Seating::Facing;

    let (mut board, mover) = (*game.position().board(), game.position().turn());
    let mut marks = marks(game);
    let mut promotion = Html::default();
    if let Hand::Promoting { from, to } = game.hand() {
        board.set(from, None);
        board.set(to, Some(Role::Pawn.of(mover)));
        marks = Marks { selected: from.alone(), ..Marks::default() };
        promotion = html! { <Promotion {to} side={mover} {bottom} upturned={facing && mover != bottom} {act} /> };
    }
    if facing {
        marks.upturned = board.side(!bottom);
    }
    if !preferences.show_targets {
        marks.targets = Squares::NONE;
    }
    let oninput = act.reform(|input| match input {
        Input::Pick(square) => Command::Pick(square),
        Input::Lift(square) => Command::Lift(square),
        Input::Drop { from, to: Some(to) } => Command::Drop { from, to },
        Input::Drop { to: None, .. } => Command::Cancel,
        Input::Draw(shape) => Command::Draw(shape),
    });
    html! {
        <div class="table">
            { player(game, !bottom, facing, act) }
            <Grid name="Chess board" {board} {bottom} {marks} {oninput}>{ shapes(&game.notes().shapes, bottom) }{ promotion }</Grid>
            { player(game, bottom, false, act) }
        </div>
    }
}

fn marks(game: &Chess) -> Marks {
    let (tree, position) = (game.tree(), game.position());
    let mut marks = Marks { movable: game.movable(), targets: game.targets(), ..Marks::default() };
    if let Hand::Holding(square) = game.hand() {
        marks.selected = square.alone();
    }
    if position.is_check() {
        marks.check = position.king().alone();
    }
    if let Some(step) = tree.step(game.shown()) {
        let facts = tree.position_before(game.shown()).facts(step);
        marks.last_move = step.from.alone() | facts.landing.alone();
        if game.glides() {
            marks.glides.push((step.from, facts.landing));
            marks.glides.extend(facts.castling.map(|wing| (step.to, wing.landings(step.to.rank()).1)));
        }
    }
    marks
}
