//! A game's ledger, brought up to date by comparing the game with the link that it last sent or received.

use std::collections::BTreeSet;

use super::items::{Inventory, START, key_of};
use super::ledger::{Key, Ledger};
use crate::base::link::Params;
use crate::chess::game::by_link::SIDES;
use crate::chess::game::state::Chess;
use crate::chess::rules::{GameTree, Side};

pub fn offer_key(side: Side) -> Key {
    key_of(START, "offer", SIDES[side.index()].0)
}

pub fn ending_key(word: &str) -> Key {
    key_of(START, "end", word)
}

pub fn side_in(params: &Params, name: &'static str) -> Option<Side> {
    params.choice(name, &SIDES).ok().flatten()
}

pub fn ledger_in(params: &Params) -> Ledger {
    Ledger::read(params.get("edits").unwrap_or_default())
}

impl Chess {
    /// The link to hand over now, without its id and escaped. `Action::Sent` takes it.
    pub fn outgoing(&self) -> String {
        self.link_params(self.own_side, &self.ledger(&Inventory::of(&self.tree)).write()).encode()
    }

    /// `inventory` is that of its own tree.
    pub(super) fn ledger(&self, inventory: &Inventory) -> Ledger {
        let last = Params::parse(&self.exchanged);
        let earlier = last.get("game").and_then(GameTree::from_text);
        let mut before = earlier.map(|tree| Inventory::of(&tree).keys(inventory)).unwrap_or_default();
        before.extend(side_in(&last, "offer").map(offer_key));
        before.extend(last.get("end").map(ending_key));
        let mut ledger = ledger_in(&last);
        ledger.update(&before, &self.keys(inventory));
        ledger
    }

    /// An offer and a declared ending are items too, since they can be declined or withdrawn.
    pub(super) fn keys(&self, inventory: &Inventory) -> BTreeSet<Key> {
        let mut keys = inventory.keys(inventory);
        keys.extend(self.offer().map(offer_key));
        keys.extend(self.end_word().map(ending_key));
        keys
    }
}
