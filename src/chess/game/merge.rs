//! A game that arrives by link, set against the stored game with the same id.

use super::event::{Arrival, Event};
use super::state::Chess;
use crate::base::game::Game;
use crate::chess::rules::{Ending, GameTree, NodeId, Side};

impl Chess {
    /// The game to open. Unless it departs, it is to be stored in place of `stored`, of which it keeps everything.
    /// `offer` is the side that offers a draw with the link.
    pub fn arriving(mut self, offer: Option<Side>, stored: Option<Self>) -> (Self, Arrival) {
        self.offer = offer;
        let (mut game, arrival) = match stored {
            None => (self.turned_to_receiver(), Arrival::New),
            Some(stored) => match self.relation_to(&stored) {
                Arrival::Older => (stored, Arrival::Older),
                Arrival::Continues(moves) if let Some(merged) = stored.merged_with(&self) => {
                    (merged, Arrival::Continues(moves))
                }
                _ => (self.turned_to_receiver(), Arrival::Departs),
            },
        };
        game.shown = game.tree.end();
        game.emit(Event::Arrived(arrival));
        (game, arrival)
    }

    /// Turns the board to whoever the link was sent to.
    fn turned_to_receiver(self) -> Self {
        let bottom = match self.ending {
            _ if self.is_study => Side::White,
            Some(Ending::Resignation { side, .. }) => !side,
            Some(Ending::Agreement) if let Some(own_side) = self.own_side => own_side,
            _ => self.offer.map_or(self.latest().turn(), |side| !side),
        };
        Self { bottom, own_side: (!self.is_study).then_some(bottom), ..self }
    }

    fn relation_to(&self, stored: &Self) -> Arrival {
        let (ours, theirs) = (&stored.tree, &self.tree);
        let agree = ours.start() == theirs.start()
            && ours.main_line().zip(theirs.main_line()).all(|(our, their)| ours.step(our) == theirs.step(their));
        let (our_plies, their_plies) = (ours.ply(ours.end()), theirs.ply(theirs.end()));
        if agree && their_plies >= our_plies && ours.result.is_none() {
            Arrival::Continues(their_plies - our_plies)
        } else if agree && their_plies == our_plies && ours.result == theirs.result {
            Arrival::Continues(0)
        } else if agree && their_plies <= our_plies && theirs.result.is_none() {
            Arrival::Older
        } else {
            Arrival::Departs
        }
    }

    /// Adds the link's moves, names and notes to ours. `None` if together they pass a limit.
    fn merged_with(&self, linked: &Self) -> Option<Self> {
        let (mut tree, theirs) = (GameTree::clone(&self.tree), &linked.tree);
        // Our id for each of their nodes, which come after their parents.
        let mut ids: Vec<NodeId> = Vec::new();
        while let Some(their) = theirs.id(ids.len()) {
            let our = match theirs.parent(their).zip(theirs.step(their)) {
                Some((parent, step)) => tree.play(*ids.get(parent.index())?, step).ok()?,
                None => NodeId::ROOT,
            };
            let (notes, their_notes) = (tree.notes_mut(our), theirs.notes(their));
            if notes.is_empty() {
                notes.clone_from(their_notes);
            } else if their_notes.comment.contains(&notes.comment) {
                notes.comment.clone_from(&their_notes.comment);
            } else if !notes.comment.contains(&their_notes.comment) {
                notes.comment.extend([" ", &their_notes.comment]);
            }
            tree.set_clock(our, tree.clock(our).or(theirs.clock(their)));
            ids.push(our);
        }
        for (tag, value) in theirs.tags().iter() {
            tree.tags_mut().set(tag, value);
        }
        tree.result = theirs.result;
        if tree == *self.tree {
            let same = Self { offer: linked.offer, ..self.clone() };
            return Some(if self.clock.is_some() { same } else { same.turned_to_receiver() });
        }
        // A clock cannot time a move that was made elsewhere.
        let (ending, offer, is_study) = (linked.ending, linked.offer, self.is_study || linked.is_study);
        Some(
            Self { ending, offer, is_study, own_side: self.own_side, ..Self::continuing(tree, None) }
                .turned_to_receiver(),
        )
    }
}
