//! Making moves, and ending the game.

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
        self.tree.claim(self.tree.end()).filter(|_| !self.is_over() && self.solving().is_none())
    }

    /// Both players must have moved first (FIDE 5.2.3).
    pub fn may_agree_draw(&self) -> bool {
        !self.is_over() && self.latest().move_number() > 1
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
            return (!self.is_in_review() || self.solving().is_some()).then_some(Event::NotLatest);
        }
        let is_closed = self.is_over() && (!self.is_study || !self.position().has_moves());
        is_closed.then_some(Event::AlreadyOver)
    }

    /// Returns the event that tells how it went.
    pub(super) fn play(&mut self, step: Move, Moment { time: now, date }: Moment) -> Event {
        let from = self.shown;
        // Leafing through a game by its own moves is no edit.
        if let Some(known) = self.tree.children(from).find(|&child| self.tree.step(child) == Some(step)) {
            self.shown = known;
            return Event::Moved;
        }
        let is_analysis = self.is_at_end() && (self.is_over() || self.is_fixed) && from != NodeId::ROOT;
        let (extends_game, tree) = (self.is_at_end() && !is_analysis, self.edit());
        let id = match if is_analysis { tree.repeat(from) } else { Ok(from) }.and_then(|from| tree.play(from, step)) {
            Ok(id) => id,
            Err(error) => return Event::Limit(error),
        };
        self.shown = id;
        if extends_game {
            let mover = self.tree.position(from).turn();
            self.offer.take_if(|side| *side != mover);
            if self.is_seat_open {
                self.take_seat(mover);
            }
            if from == NodeId::ROOT && self.tag(Tag::Date).is_none() {
                let Date { year, month, day } = date;
                self.edit().tags_mut().set(Tag::Date.name(), &format!("{year}.{month:02}.{day:02}"));
            }
            let left = self.live_clock_mut().map(|clock| clock.press(now));
            let left = left.filter(|_| !self.is_by_link());
            self.edit().set_clock(id, left);
            self.main_line_changed();
            self.stop_clock_if_over(now);
        }
        Event::Moved
    }

    pub(super) fn reopen(&mut self) {
        (self.ending, self.is_played_out) = (None, false);
        self.edit().result = None;
        self.edit().tags_mut().set("Termination", "");
    }

    pub(super) fn declare(&mut self, ending: Ending, now: Millis) -> Option<()> {
        if self.is_over() {
            return None;
        }
        (self.ending, self.is_played_out) = (Some(ending), self.is_study);
        self.edit().result = Some(ending.outcome());
        if matches!(ending, Ending::Timeout { .. }) {
            self.edit().tags_mut().set("Termination", "time forfeit");
        }
        self.stop_clock_if_over(now);
        self.shown = self.tree.end();
        self.emit(Event::Ended);
        Some(())
    }

    pub(super) fn stop_clock_if_over(&mut self, now: Millis) {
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

    /// An ending on the board decides a game that has no result yet.
    pub(super) fn main_line_changed(&mut self) {
        let (declared, was_over) = (self.declared(), self.is_over());
        self.find_ending();
        self.ending = declared.or(self.ending);
        self.is_played_out |= self.is_study && !was_over && self.is_over();
    }
}
