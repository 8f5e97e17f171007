//! The sound and vibration of each event.

use crate::mines::game::field::{Effect, Outcome};
use crate::mines::game::{Event, Minesweeper};
use crate::ui::cue::Cue;

pub fn of(game: &Minesweeper) -> Option<Cue> {
    let Event::Played(_, effect) = game.event else { return None };
    Some(match (game.field.outcome(), effect) {
        (Some(Outcome::Won), _) => Cue::Won,
        (Some(Outcome::Lost(_)), _) => Cue::Lost,
        (None, Effect::Opened(_) | Effect::Chorded(_)) => Cue::Move,
        (None, Effect::Flagged | Effect::Unflagged | Effect::Questioned | Effect::Unquestioned) => Cue::Mark,
        (None, Effect::Protected | Effect::Unsatisfied(_) | Effect::Nothing | Effect::Exploded) => return None,
    })
}
