//! The part of play by link that the page itself needs: seats, and a link for which no game is stored.

use super::event::{Arrival, Event, Overstep};
use super::state::Chess;
use crate::base::game::Game;
use crate::base::link::Params;
use crate::chess::rules::{Ending, Side};

pub const SIDES: [(&str, Side); 2] = [("white", Side::White), ("black", Side::Black)];

impl Chess {
    /// A link's game as its receiver first has it. `sender` is the seat that the link names, `offer` the side that
    /// offers a draw, and `edits` its ledger.
    #[must_use]
    pub fn received(mut self, sender: Option<Side>, offer: Option<Side>, edits: &str) -> Self {
        let seat = match (sender, self.ending) {
            (Some(sender), _) | (None, Some(Ending::Resignation { side: sender, .. })) => !sender,
            _ => offer.map_or(self.latest().turn(), |side| !side),
        };
        if self.is_study {
            self.bottom = self.tree.orientation().unwrap_or(Side::White);
        } else {
            self.take_seat(seat);
            self.bottom = seat;
        }
        self.offer = offer;
        self.exchanged = self.link_params(sender, edits).encode().into();
        self.emit(Event::Arrived(Arrival::New));
        self
    }

    /// All of a link but its id.
    pub(super) fn link_params(&self, sender: Option<Side>, edits: &str) -> Params {
        let word = |side: Side| SIDES[side.index()].0;
        let optional = [
            ("from", sender.map(word)),
            ("end", self.end_word()),
            ("offer", self.offer().map(word)),
            ("study", self.is_study.then_some("1")),
            ("edits", Some(edits).filter(|edits| !edits.is_empty())),
            // Last, because it shows when it has been cut short.
            ("game", Some(self.packed())),
        ];
        optional.into_iter().fold(Params::default(), |params, (name, value)| match value {
            Some(value) => params.with(name, value),
            None => params,
        })
    }

    pub(super) fn take_seat(&mut self, side: Side) {
        (self.own_side, self.is_seat_open) = (Some(side), self.tree.move_count() == 0);
    }

    /// Returns the seat that was left.
    pub(super) fn leave_seat(&mut self) -> Option<Side> {
        (self.offer, self.is_seat_open) = (None, false);
        self.own_side.take()
    }

    /// Whether this would be done for the other player of a game by link, or undo what they did.
    pub(super) fn oversteps(&self, step: Overstep) -> bool {
        let Some(own_side) = self.own_side.filter(|_| self.is_at_end() && !self.is_seat_open) else { return false };
        let is_own_turn = self.latest().turn() == own_side;
        match (step, self.declared()) {
            (Overstep::Move(_), _) => !is_own_turn,
            _ if !self.can_take_back() => false,
            (Overstep::TakeBack, Some(Ending::Resignation { side, .. })) => side != own_side,
            (Overstep::TakeBack, declared) => is_own_turn || declared.is_some(),
        }
    }
}
