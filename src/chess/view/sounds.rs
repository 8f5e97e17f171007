//! The sound and vibration of each event.

use crate::chess::game::exercise::{Remark, Verdict};
use crate::chess::game::{Chess, Event};
use crate::ui::cue::Cue;

pub fn of(game: &Chess) -> Option<Cue> {
    let (tree, shown) = (game.tree(), game.shown);
    let captures = || tree.step(shown).is_some_and(|step| tree.position_before(shown).facts(step).captured.is_some());
    Some(match game.event {
        Event::Moved | Event::Ended if let Some(outcome) = tree.result.filter(|_| game.is_at_end()) => {
            match outcome.winner() {
                None => Cue::Drawn,
                Some(winner) if game.own_side == Some(!winner) => Cue::Lost,
                Some(_) => Cue::Won,
            }
        }
        Event::Moved if game.position().is_check() => Cue::Warning,
        Event::Moved if captures() => Cue::Capture,
        Event::Moved => Cue::Move,
        Event::Exercise(Remark::Wrong(..) | Remark::Played { verdict: Verdict::Missed, .. }) => Cue::Refused,
        Event::Exercise(Remark::Played { .. }) if game.solving().is_none() => Cue::Won,
        Event::Exercise(Remark::Played { .. }) => Cue::Found,
        Event::LowTime(_) => Cue::Warning,
        Event::Refused(_) => Cue::Refused,
        _ => return None,
    })
}
