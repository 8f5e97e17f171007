//! Making moves, taking them back, and ending the game.

use super::event::Event;
use super::state::Chess;
use super::tag::Tag;
use crate::base::calendar::{Date, Moment};
use crate::base::game::Game;
use crate::base::stopwatch::Millis;
use crate::chess::rules::{Ending, Move, NodeId};

impl Chess {
    /// The draw that may be claimed now.
    pub fn claim(&self) -> Option<Ending> {
        self.tree.claim(self.tree.end()).filter(|_| !self.is_over())
    }

    pub fn can_take_back(&self) -> bool {
        if self.tree.nesting(self.shown) > 0 {
            self.tree.next(self.shown).is_none()
        } else {
            // Reopening a game that was played here must not cost the analysis made since.
            let is_settled = self.is_over() && !self.is_study && self.has_variations();
            self.is_at_end() && !is_settled && (self.tree.move_count() > 0 || self.declared().is_some())
        }
    }

    fn has_variations(&self) -> bool {
        self.tree.move_count() > self.tree.ply(self.tree.end())
    }

    /// Whether the last move itself ended the game.
    pub fn has_ended_on_board(&self) -> bool {
        self.ending.is_some() && self.declared().is_none()
    }

    /// The ending, if it came from the players or the clock and so cannot be seen in the moves.
    pub fn declared(&self) -> Option<Ending> {
        use Ending::{Agreement, FiftyMoves, Resignation, Threefold, Timeout};
        self.ending
            .filter(|ending| matches!(ending, Threefold | FiftyMoves | Agreement | Resignation { .. } | Timeout { .. }))
    }

    /// Why no move can be made from the position on show.
    pub(super) fn obstacle(&self) -> Option<Event> {
        if !self.is_at_end() {
            return (!self.is_in_review()).then_some(Event::NotLatest);
        }
        let is_closed = self.is_over() && (!self.is_study || !self.position().has_moves());
        is_closed.then_some(Event::AlreadyOver)
    }

    /// Returns the event that tells how it went.
    pub(super) fn play(&mut self, step: Move, Moment { time: now, date }: Moment) -> Event {
        let (from, extends_game) = (self.shown, self.is_at_end());
        let id = match self.edit().play(from, step) {
            Ok(id) => id,
            Err(error) => return Event::Limit(error),
        };
        self.shown = id;
        if extends_game {
            let mover = self.tree.position(from).turn();
            self.offer.take_if(|side| *side != mover);
            if from == NodeId::ROOT {
                // Until the first move, either player may take either side.
                self.own_side = self.own_side.and(Some(mover));
            }
            if from == NodeId::ROOT && self.tag(Tag::Date).is_none() {
                let Date { year, month, day } = date;
                self.edit().tags_mut().set(Tag::Date.name(), &format!("{year}.{month:02}.{day:02}"));
            }
            let left = self.live_clock_mut().map(|clock| clock.press(now));
            self.edit().set_clock(id, left);
            self.main_line_changed();
            self.stop_clock_if_over(now);
        }
        Event::Moved
    }

    pub(super) fn take_back(&mut self, now: Millis) -> Option<()> {
        if !self.can_take_back() {
            return None;
        } else if self.tree.nesting(self.shown) > 0 {
            self.remove(self.shown);
        } else if let Some(ending) = self.declared().filter(|_| !self.has_variations()) {
            self.offer = None;
            self.reopen();
            if let (Ending::Timeout { .. }, Some(clock)) = (ending, &mut self.clock) {
                clock.reset_turn();
            }
            self.shown = self.tree.end();
            self.emit(Event::Reopened);
        } else {
            // A result that the move did not bring about stands, as an imported game's does.
            let declared = self.declared();
            if self.has_ended_on_board() {
                self.reopen();
            }
            self.offer = None;
            self.remove(self.tree.end());
            if let Some(clock) = &mut self.clock {
                clock.take_back(now);
            }
            self.find_ending();
            self.ending = self.ending.or(declared);
            self.stop_clock_if_over(now);
        }
        Some(())
    }

    fn remove(&mut self, id: NodeId) {
        self.emit(Event::TookBack(self.tree.san(id)));
        let parent = self.edit().delete(id);
        self.shown = parent;
    }

    pub(super) fn reopen(&mut self) {
        self.ending = None;
        self.edit().result = None;
        self.edit().tags_mut().set("Termination", "");
    }

    pub(super) fn declare(&mut self, ending: Ending, now: Millis) -> Option<()> {
        if self.is_over() {
            return None;
        }
        self.ending = Some(ending);
        self.edit().result = Some(ending.outcome());
        if matches!(ending, Ending::Timeout { .. }) {
            self.edit().tags_mut().set("Termination", "time forfeit");
        }
        self.stop_clock_if_over(now);
        self.shown = self.tree.end();
        self.emit(Event::Ended);
        Some(())
    }

    fn stop_clock_if_over(&mut self, now: Millis) {
        if let (Some(clock), Some(_)) = (&mut self.clock, self.tree.result) {
            clock.stop(now);
        }
    }

    /// Looks for an ending that needs no claim. A result that came with the game is believed over it.
    pub(super) fn find_ending(&mut self) {
        let found = self.tree.ending(self.tree.end());
        if let (Some(ending), None) = (found, self.tree.result) {
            self.edit().result = Some(ending.outcome());
        }
        self.ending = found.filter(|ending| Some(ending.outcome()) == self.tree.result);
    }

    /// An ending on the board now decides the game. Otherwise any result stands, as in a chess database.
    pub(super) fn main_line_changed(&mut self) {
        let found = self.tree.ending(self.tree.end());
        if let Some(ending) = found {
            self.edit().result = Some(ending.outcome());
        }
        self.ending = found.or(self.declared());
    }
}
