//! The sound of each event.

use crate::browser::sound::{self, Tone};
use crate::chess::game::{Chess, Event};

pub fn of(game: &Chess) -> Option<&'static [Tone]> {
    let (tree, shown) = (game.tree(), game.shown);
    let captures = || tree.step(shown).is_some_and(|step| tree.position_before(shown).facts(step).captured.is_some());
    Some(match game.event {
        Event::Moved | Event::Ended if game.is_over() && game.is_at_end() => &[(523, 140), (392, 140), (262, 320)],
        Event::Moved if game.position().is_check() => &[(440, 70), (660, 130)],
        Event::Moved if captures() => &[(330, 45), (220, 90)],
        Event::Moved => &[(300, 70)],
        Event::Refused(_) => sound::REFUSED,
        _ => return None,
    })
}
