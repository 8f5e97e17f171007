//! The facts of a save's title. `docs/formats.md` lists them.

use super::field::Outcome;
use super::level::Level;
use super::setup::Source;
use super::state::Minesweeper;
use crate::base::title;
use crate::mines::rules::{Mode, Spec};

/// Its kind and its mode.
pub fn of_spec(spec: &Spec) -> [&'static str; 2] {
    [Level::of(spec).map_or("custom", |level| level.slug), if spec.mode == Mode::NoGuess { "noguess" } else { "" }]
}

/// Like `of_spec`.
pub fn of_board(game: &Minesweeper) -> [&'static str; 2] {
    match &game.setup.source {
        _ if game.is_daily => ["daily", ""],
        Source::Seeded(spec) => of_spec(spec),
        Source::Exact(_) => ["set", ""],
        Source::Clues(_) => ["analysis", ""],
    }
}

pub(super) fn of(game: &Minesweeper) -> String {
    let ([kind, mode], field) = (of_board(game), &game.field);
    let state = match field.outcome() {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost(_)) => "lost",
        None => "underway",
    };
    let numbers = [field.size().width(), field.size().height(), field.mine_count(), field.mines_left().max(0) as usize];
    let [width, height, mines, left] = &numbers.map(|number| number.to_string());
    title::join(&[kind, mode, width, height, mines, state, left])
}
