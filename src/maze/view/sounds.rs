//! The sound and vibration of each event.

use crate::maze::game::{Ending, Event, MazeGame};
use crate::ui::cue::Cue;

pub fn of(game: &MazeGame) -> Option<Cue> {
    Some(match game.event {
        Event::Moved { .. } if game.ending == Some(Ending::Reached) => Cue::Won,
        Event::Moved { found_key: true, .. } => Cue::Found,
        Event::Moved { .. } => Cue::Step,
        Event::Refused(_) => Cue::Refused,
        Event::TimeUp => Cue::Lost,
        _ => return None,
    })
}
