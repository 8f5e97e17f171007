//! The facts of a save's title. `docs/formats.md` lists them.

use super::state::Chess;
use crate::base::title;
use crate::chess::rules::{Outcome, Side};

/// With the other facts, two such names fit in a key of the index.
const NAME_LETTERS: usize = 40;

pub(super) fn of(game: &Chess) -> String {
    let name = |side| game.name(side).unwrap_or_default().chars().take(NAME_LETTERS).collect::<String>();
    let (result, number) = (Outcome::score(game.tree().result), game.latest().move_number());
    title::join(&[&name(Side::White), &name(Side::Black), result, &number.to_string()])
}
