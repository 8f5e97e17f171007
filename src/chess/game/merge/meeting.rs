//! A link's game set against the stored one: what each has that the other lacks, and whether they are one game.

use std::cmp::Ordering;

use super::exchange::{ending_key, ledger_in, offer_key, side_in};
use super::items::{Inventory, START};
use super::ledger::{Key, Ledger};
use super::union::Union;
use crate::base::game::Game;
use crate::base::link::Params;
use crate::chess::game::event::{Arrival, Event};
use crate::chess::game::state::{Chess, History};
use crate::chess::rules::{Ending, Side};

impl Chess {
    /// This stored game with all that `linked`, from `Chess::received`, adds to it. If they cannot be one game, the
    /// error is a number for the place where the link departs, which later links on that branch share.
    pub fn merged_with(&self, linked: &Self) -> Result<Self, u64> {
        let inventories = [self, linked].map(|game| Inventory::of(&game.tree));
        let link = Params::parse(&linked.exchanged);
        let mut ledger = self.ledger(&inventories[0]);
        ledger.absorb(&ledger_in(&link));
        let [our_line, their_line] = inventories.each_ref().map(main_line);
        if let Some((_, &departure)) = our_line.iter().zip(&their_line).find(|(ours, theirs)| ours != theirs) {
            return Err(departure);
        }
        let meeting = Meeting {
            ours: self,
            theirs: linked,
            sender: side_in(&link, "from"),
            gain: their_line.len() as isize - our_line.len() as isize,
            takes_back: our_line.get(their_line.len()).is_some_and(|&step| !ledger.is_live(step)),
            inventories,
            ledger,
        };
        meeting.merged().ok_or(START)
    }

    /// This link's game, to be kept beside the stored one from which it departs.
    #[must_use]
    pub fn departing_from(mut self, stored: &Self) -> Self {
        if let Some(seat) = stored.own_side.filter(|_| !stored.is_seat_open && !self.is_study) {
            (self.own_side, self.bottom, self.is_seat_open) = (Some(seat), stored.bottom, false);
        }
        self.emit(Event::Arrived(Arrival::Departs));
        self
    }
}

fn main_line(inventory: &Inventory) -> Vec<Key> {
    let next = |&place: &Key| inventory.at(place)?.2.moves.keys().next();
    std::iter::successors(next(&START), next).take(inventory.tree.move_count()).collect()
}

/// One's main line begins with the other's.
struct Meeting<'a> {
    ours: &'a Chess,
    theirs: &'a Chess,
    inventories: [Inventory<'a>; 2],
    /// Both players' in one.
    ledger: Ledger,
    /// A study's link names none, and nor does an earlier release's.
    sender: Option<Side>,
    /// How many moves the link is ahead by.
    gain: isize,
    /// Whether the sender once had the first move that the link lacks.
    takes_back: bool,
}

impl<'a> Meeting<'a> {
    fn merged(mut self) -> Option<Chess> {
        let Self { ours, theirs, .. } = self;
        if ours.tree.start() != theirs.tree.start() {
            return None;
        }
        let decider = self.decider()?;
        let has_unentered_edits = ours.exchanged.is_empty() || self.sender.is_none();
        let mut tree =
            Union { copies: self.inventories.each_ref(), ledger: &self.ledger, has_unentered_edits }.tree()?;
        tree.result = decider.tree.result;

        let offer = self.offer().filter(|_| tree.result.is_none());
        let mut game = Chess { ending: decider.ending, offer, history: History::default(), ..ours.clone() };
        let is_changed = tree != *ours.tree || game.ending != ours.ending || game.offer != ours.offer();
        if is_changed {
            *game.edit() = tree;
            game.is_study |= theirs.is_study;
            self.seat(&mut game);
        }
        // A clock cannot time a move that was made elsewhere.
        let ends_clock = game.clock.take_if(|_| self.gain > 0).is_some();
        game.shown = game.tree.end();
        game.emit(Event::Arrived(self.arrival(is_changed, ends_clock)));

        let merged = Inventory::of(&game.tree);
        let before = self.inventories.iter().flat_map(|copy| copy.keys(&merged)).collect();
        self.ledger.update(&before, &game.keys(&merged));
        game.exchanged = game.link_params(game.own_side, &self.ledger.write()).encode().into();
        Some(game)
    }

    /// The copy whose result, or lack of one, is the merged game's. `None` if the players disagree about it.
    fn decider(&self) -> Option<&'a Chess> {
        let Self { ours, theirs, gain, .. } = *self;
        let is_withdrawn = |game: &Chess| game.end_word().is_some_and(|word| !self.ledger.is_live(ending_key(word)));
        // Unlike a claim or a flag, these hold whatever the position.
        let may_cross = |game: &Chess| matches!(game.ending, Some(Ending::Resignation { .. } | Ending::Agreement));
        match (ours.tree.result, theirs.tree.result) {
            (None, None) => Some(ours),
            (Some(_), None) => (!is_withdrawn(ours) && (gain <= 0 || gain == 1 && may_cross(ours))).then_some(ours),
            (None, Some(_)) if is_withdrawn(theirs) && (gain < 0 || self.is_own()) => (gain <= 0).then_some(ours),
            (None, Some(_)) => (gain >= 0 || gain == -1 && may_cross(theirs)).then_some(theirs),
            (our_result, their_result) => (our_result == their_result).then(|| match gain.cmp(&0) {
                Ordering::Greater => theirs,
                Ordering::Equal if theirs.end_word() > ours.end_word() => theirs,
                _ => ours,
            }),
        }
    }

    /// An offer stands until it is declined, which a move does only if its player had seen the offer.
    fn offer(&self) -> Option<Side> {
        let (ours, theirs) = (self.ours.offer(), self.theirs.offer());
        // An earlier release entered no refusals, so its links go by the moves.
        match self.gain {
            1.. if self.sender.is_none() => return theirs,
            ..-1 if self.sender.is_none() => return ours,
            _ => {}
        }
        let standing = [ours, theirs].into_iter().flatten();
        // If both have offered, each can accept.
        standing
            .filter(|&side| self.ledger.is_live(offer_key(side)))
            .max_by_key(|&side| Some(side) != self.ours.own_side)
    }

    fn seat(&self, game: &mut Chess) {
        let is_taken = game.is_seat_open && self.gain > 0;
        if game.is_study {
            game.leave_seat();
        } else if let Some(seat) = self.theirs.own_side.filter(|_| is_taken || !game.is_by_link()) {
            game.take_seat(seat);
            game.bottom = seat;
        }
    }

    fn is_own(&self) -> bool {
        self.sender.is_some() && self.sender == self.ours.own_side
    }

    fn arrival(&self, is_changed: bool, ends_clock: bool) -> Arrival {
        match self.gain {
            1.. if ends_clock => Arrival::EndsClock(self.gain as usize),
            1.. => Arrival::Continues(self.gain as usize),
            ..0 if self.takes_back => Arrival::TakesBack,
            ..0 if is_changed => Arrival::Crosses,
            ..0 => Arrival::Older,
            0 if is_changed => Arrival::Continues(0),
            0 if self.ours.is_over() != self.theirs.is_over() => Arrival::Older,
            0 if self.is_own() => Arrival::Own,
            0 => Arrival::Continues(0),
        }
    }
}
