//! The sound of each event.

use crate::browser::sound::{self, Tone};
use crate::maze::game::{Ending, Event, MazeGame};

pub fn of(game: &MazeGame) -> Option<&'static [Tone]> {
    Some(match game.event {
        Event::Moved { .. } if game.ending == Some(Ending::Reached) => sound::WON,
        Event::Moved { found_key: true, .. } => &[(880, 80), (1175, 160)],
        Event::Refused(_) => sound::REFUSED,
        Event::TimeUp => &[(330, 180), (220, 400)],
        _ => return None,
    })
}
