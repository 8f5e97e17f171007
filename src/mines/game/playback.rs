//! Another program's replay as a game of ours.

mod hand;
mod trail;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use self::hand::Hand;
use self::trail::Trail;
use super::field::{Field, Outcome};
use super::history::{History, Move};
use super::pointer_path::PointerPath;
use crate::base::stopwatch::Millis;
use crate::mines::rules::Layout;
use crate::mines::rules::replay::{Recording, ReplayError};

/// Every move of `history` plays on a new field of `layout`. The game may be unfinished, or have no moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Playback {
    pub layout: Layout,
    pub history: History,
    /// The timer's last reading.
    pub time: Millis,
    pub path: PointerPath,
}

impl Playback {
    /// More than it takes to click every cell of the largest board.
    pub const MOST_MOVES: usize = 100_000;

    /// Plays the events up to a win or a loss.
    pub fn of(recording: Recording) -> Result<Self, ReplayError> {
        let layout = Rc::new(recording.layout);
        let mut field = Field::of(&layout);
        let mut hand = Hand::new(recording.has_marks, recording.has_super_click);
        let (mut history, mut trail) = (History::default(), Trail::new(layout.size()));
        let (mut start, mut time) = (recording.start, 0);
        let since = |start: Option<i64>, now: i64| start.map_or(0, |start| Millis::try_from(now - start).unwrap_or(0));
        for event in recording.events {
            time = time.max(since(start, event.time));
            let click = hand.click(event, &field);
            trail.add(event, time, click.is_some());
            let Some((click, cell)) = click else { continue };
            if history.count() == Self::MOST_MOVES {
                return Err(ReplayError::TooManyEvents { most: Self::MOST_MOVES });
            }
            field.play(click, cell).ok_or(ReplayError::Damaged)?;
            history.push(Move { click, cell, time });
            if field.outcome().is_some() {
                break;
            }
            start = start.or((field.opened() > 0).then_some(event.time));
        }
        if field.outcome().is_none() {
            if recording.awaits_end {
                return Err(ReplayError::CutShort);
            }
            time = time.max(since(start, recording.end));
        }
        if recording.claims_win && field.outcome() != Some(Outcome::Won) {
            return Err(ReplayError::Damaged);
        }
        Ok(Self { layout: Layout::clone(&layout), history, time, path: trail.thinned() })
    }
}
