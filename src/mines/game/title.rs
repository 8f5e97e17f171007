//! The facts of a save's title. `docs/formats.md` lists them.

use super::field::Outcome;
use super::level::Level;
use super::recipe::Recipe;
use super::setup::Source;
use super::state::Minesweeper;
use crate::base::title;

/// Its kind and its logic.
pub fn of_recipe(recipe: Recipe) -> [&'static str; 2] {
    [Level::of(&recipe.spec).map_or("custom", |level| level.slug), recipe.logic_word()]
}

/// Like `of_recipe`.
pub fn of_board(game: &Minesweeper) -> [&'static str; 2] {
    match &game.setup.source {
        _ if game.is_daily => ["daily", ""],
        _ if game.recording.is_some() => ["replay", ""],
        Source::Seeded(recipe) => of_recipe(*recipe),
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
