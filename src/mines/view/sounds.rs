//! The sound of each event.

use crate::browser::sound::{self, Tone};
use crate::mines::game::field::{Effect, Outcome};
use crate::mines::game::{Event, Minesweeper};

pub fn of(game: &Minesweeper) -> Option<&'static [Tone]> {
    let Event::Played(_, effect) = game.event else { return None };
    Some(match (game.field.outcome(), effect) {
        (Some(Outcome::Won), _) => sound::WON,
        (Some(Outcome::Lost(_)), _) => &[(110, 150), (73, 450)],
        (None, Effect::Opened(_) | Effect::Chorded(_)) => &[(440, 40)],
        (None, Effect::Flagged | Effect::Unflagged) => &[(880, 40)],
        (None, _) => return None,
    })
}
