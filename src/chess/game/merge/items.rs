//! A game as the items that are added and removed one by one: moves, lines of text, glyphs, shapes and tags.
//!
//! Links carry the fingerprints, so the texts that they are taken from must never change.

use std::collections::{BTreeMap, BTreeSet};

use super::ledger::{KEY_BYTES, Key};
use crate::chess::rules::{GameTree, Move, NodeId, Shape};
use crate::saves::key::fingerprint;

/// The place of the starting position. Any other position's is the key of the move that led to it.
pub const START: Key = 0;

pub fn key_of(place: Key, kind: &str, text: &str) -> Key {
    fingerprint(&format!("{place} {text} {kind}")) % (1 << (8 * KEY_BYTES))
}

/// One kind of item at one place.
pub struct List<T> {
    pub items: Vec<(Key, T)>,
    /// With two items or more, their order is an item too.
    pub order: Option<Key>,
}

impl<T> List<T> {
    fn new(place: Key, kind: &str, values: impl Iterator<Item = T>, text: impl Fn(&T) -> String) -> Self {
        let mut seen = BTreeMap::<Key, Key>::new();
        let keyed = |value| {
            // A line or a move may be there more than once.
            let first = key_of(place, kind, &text(&value));
            let repeats = *seen.entry(first).and_modify(|repeats| *repeats += 1).or_default();
            (if repeats == 0 { first } else { key_of(first, "again", &repeats.to_string()) }, value)
        };
        let items: Vec<_> = values.map(keyed).collect();
        let chain = || items.iter().fold(place, |order, (key, _)| key_of(order, "order", &key.to_string()));
        Self { order: (items.len() > 1).then(chain), items }
    }

    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.items.iter().map(|item| item.0)
    }
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self { items: Vec::new(), order: None }
    }
}

/// The items at one position.
#[derive(Default)]
pub struct Items<'a> {
    pub moves: List<Move>,
    /// The lines of the comment, the preface and the commands.
    pub texts: [List<&'a str>; 3],
    pub glyphs: List<u8>,
    pub shapes: List<Shape>,
}

impl Items<'_> {
    pub fn notes(&self) -> impl Iterator<Item = Key> {
        self.texts.iter().flat_map(List::keys).chain(self.glyphs.keys()).chain(self.shapes.keys())
    }

    fn all(&self) -> impl Iterator<Item = Key> {
        let orders = self.texts.iter().map(|list| list.order);
        let orders = orders.chain([self.moves.order, self.glyphs.order, self.shapes.order]);
        self.notes().chain(self.moves.keys()).chain(orders.flatten())
    }
}

pub struct Inventory<'a> {
    pub tree: &'a GameTree,
    pub tags: List<(&'a str, &'a str)>,
    /// Each position's place, node and items. A position comes after the one before it in the game.
    pub positions: Vec<(Key, NodeId, Items<'a>)>,
    /// Indexes into `positions`.
    places: BTreeMap<Key, usize>,
}

impl<'a> Inventory<'a> {
    pub fn of(tree: &'a GameTree) -> Self {
        let tags = List::new(START, "tag", tree.tags().iter(), |(name, value)| format!("{name} {value}"));
        let (mut positions, mut places, mut pending) = (Vec::new(), BTreeMap::new(), vec![(START, NodeId::ROOT)]);
        while let Some((place, id)) = pending.pop() {
            let items = items_at(tree, place, id);
            pending.extend(items.moves.keys().zip(tree.children(id)));
            places.insert(place, positions.len());
            positions.push((place, id, items));
        }
        Self { tree, tags, positions, places }
    }

    pub fn at(&self, place: Key) -> Option<&(Key, NodeId, Items<'a>)> {
        self.positions.get(*self.places.get(&place)?)
    }

    /// Every key, but for those at main-line positions that `later` lacks: taking a move back removes no notes from
    /// the other player's game.
    pub fn keys(&self, later: &Self) -> BTreeSet<Key> {
        let counted =
            self.positions.iter().filter(|(place, id, _)| self.tree.nesting(*id) > 0 || later.at(*place).is_some());
        counted.flat_map(|position| position.2.all()).chain(self.tags.keys()).chain(self.tags.order).collect()
    }
}

fn items_at(tree: &GameTree, place: Key, id: NodeId) -> Items<'_> {
    let notes = tree.notes(id);
    let texts = [("comment", &notes.comment), ("preface", &notes.preface), ("commands", &notes.commands)];
    let steps = tree.children(id).filter_map(|child| tree.step(child));
    Items {
        moves: List::new(place, "move", steps, |&step| tree.position(id).uci(step)),
        texts: texts.map(|(kind, text)| {
            List::new(place, kind, text.split('\n').filter(|_| !text.is_empty()), |&line| line.to_owned())
        }),
        glyphs: List::new(place, "glyph", notes.nags.iter().copied(), u8::to_string),
        shapes: List::new(place, "shape", notes.shapes.iter().copied(), |Shape { from, to, brush }| {
            format!("{}{from}{to}", brush.letter())
        }),
    }
}
