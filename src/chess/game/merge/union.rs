//! Two copies of a game made into one, with every item of either that the ledger has not struck out.
//!
//! Nothing depends on which copy is ours, so two players whose links cross end with the same.

use std::collections::{BTreeMap, BTreeSet};

use super::items::{Inventory, Items, List, START};
use super::ledger::{Key, Ledger};
use crate::chess::game::review::JUDGEMENTS;
use crate::chess::rules::{GameTree, NodeId, Notes};

pub struct Union<'a> {
    /// One's main line begins with the other's.
    pub copies: [&'a Inventory<'a>; 2],
    pub ledger: &'a Ledger,
    /// Whether a comment may have been added to without the ledger's knowing, as by an earlier release.
    pub has_unentered_edits: bool,
}

impl Union<'_> {
    /// It has no result. `None` if it would pass a limit.
    pub fn tree(&self) -> Option<GameTree> {
        let (mut tree, kept) = (GameTree::new(*self.copies[0].tree.start()), self.kept_places());
        for (_, (name, value)) in self.weave(self.copies.map(|copy| &copy.tags), &|key| self.ledger.is_live(key)) {
            tree.tags_mut().set(name, value);
        }
        let (none, mut pending) = (Items::default(), vec![(START, NodeId::ROOT)]);
        while let Some((place, id)) = pending.pop() {
            let items = self.copies.map(|copy| copy.at(place).map_or(&none, |position| &position.2));
            let clocks = self.copies.map(|copy| copy.tree.clock(copy.at(place)?.1));
            tree.set_clock(id, clocks[0].max(clocks[1]));
            let notes = self.notes(items);
            if !notes.is_empty() {
                *tree.notes_mut(id) = notes;
            }
            for (place, step) in self.weave(items.map(|items| &items.moves), &|key| kept.contains(&key)) {
                pending.push((place, tree.play_again(id, step).ok()?));
            }
        }
        Some(tree)
    }

    /// The main line is never cut, and a deleted variation stays as far as the other player has added to it.
    fn kept_places(&self) -> BTreeSet<Key> {
        let mut kept = BTreeSet::new();
        for copy in self.copies {
            for (place, id, items) in copy.positions.iter().rev() {
                if copy.tree.nesting(*id) == 0
                    || items.notes().chain([*place]).any(|key| self.ledger.is_live(key))
                    || items.moves.keys().any(|next| kept.contains(&next))
                {
                    kept.insert(*place);
                }
            }
        }
        kept
    }

    fn notes(&self, items: [&Items; 2]) -> Notes {
        let is_live = |key| self.ledger.is_live(key);
        let [comment, preface, commands] = [0, 1, 2].map(|kind| self.text(items.map(|items| &items.texts[kind])));
        let mut notes = Notes { comment, preface, commands, ..Notes::default() };
        let judgements = |glyphs: &List<u8>| glyphs.items.iter().filter(|item| JUDGEMENTS.contains(&item.1)).count();
        // Two verdicts side by side would read as a third.
        let mut room = judgements(&items[0].glyphs).max(judgements(&items[1].glyphs));
        for (_, glyph) in self.weave(items.map(|items| &items.glyphs), &is_live) {
            if !JUDGEMENTS.contains(&glyph) || room > 0 {
                room -= usize::from(JUDGEMENTS.contains(&glyph));
                notes.nags.push(glyph);
            }
        }
        for (_, shape) in self.weave(items.map(|items| &items.shapes), &is_live) {
            notes.toggle_shape(shape);
        }
        notes
    }

    fn text(&self, lists: [&List<&str>; 2]) -> String {
        let is_live = |key| self.ledger.is_live(key);
        let joined = |lines: &[(Key, &str)]| lines.iter().map(|line| line.1).collect::<Vec<_>>().join("\n");
        if self.has_unentered_edits {
            for [longer, shorter] in [lists, [lists[1], lists[0]]] {
                let text = joined(&longer.items);
                if longer.keys().all(is_live) && text.contains(&joined(&shorter.items)) {
                    return text;
                }
            }
        }
        joined(&self.weave(lists, &is_live))
    }

    /// The items to keep, once each. The list whose order is the later one leads, and an item that only the other
    /// has comes after the one that it follows there.
    fn weave<T: Copy>(&self, mut lists: [&List<T>; 2], keeps: &dyn Fn(Key) -> bool) -> Vec<(Key, T)> {
        let [ours, theirs] = lists.map(|list| {
            let kept: Vec<_> = list.keys().filter(|&key| keeps(key)).collect();
            (list.order.is_none_or(|order| self.ledger.is_live(order)), kept.len(), kept, list.order)
        });
        if ours < theirs {
            lists.reverse();
        }
        let [leader, other] = lists;
        let places: BTreeMap<Key, usize> = leader.keys().zip(1..).collect();
        // What goes at the front, and after each of the leader's items.
        let mut runs: Vec<Vec<(Key, T)>> = vec![Vec::new()];
        runs.extend(leader.items.iter().map(|&item| vec![item]));
        let mut run = 0;
        for &item in &other.items {
            match places.get(&item.0) {
                Some(&place) => run = place,
                None => runs[run].push(item),
            }
        }
        runs.into_iter().flatten().filter(|item| keeps(item.0)).collect()
    }
}
