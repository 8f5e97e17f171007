//! Stepping through a game, and annotating it.

use super::{Chess, Hand, News, Place};
use crate::chess::rules::{NodeId, Notes, Shape};

/// The glyphs from `!` to `?!`, of which a move has at most one.
const JUDGEMENTS: std::ops::RangeInclusive<u8> = 1..=6;

impl Chess {
    /// Where going to `place` would lead, if anywhere else.
    pub fn destination(&self, place: Place) -> Option<NodeId> {
        let (tree, shown) = (&self.tree, self.shown);
        let id = match place {
            Place::First => NodeId::ROOT,
            Place::Previous => tree.parent(shown)?,
            Place::Next => tree.next(shown)?,
            Place::Last => tree.end(),
            Place::Alternative => tree.next_sibling(shown).or_else(|| tree.next(tree.parent(shown)?))?,
            Place::Node(index) => tree.id(index)?,
        };
        (id != shown).then_some(id)
    }

    pub fn notes(&self) -> &Notes {
        self.tree.notes(self.shown)
    }

    /// The glyph that judges the move on show, or 0.
    pub fn judgement(&self) -> u8 {
        self.notes().nags.iter().copied().find(|glyph| JUDGEMENTS.contains(glyph)).unwrap_or(0)
    }

    pub(super) fn go(&mut self, place: Place) -> Option<()> {
        let id = self.destination(place)?;
        let is_forward = self.tree.parent(id) == Some(self.shown);
        self.show(id);
        self.glides = is_forward;
        self.tell(News::Stepped);
        Some(())
    }

    pub(super) fn promote_variation(&mut self) -> Option<()> {
        let shown = self.shown;
        self.tree.variation_start(shown)?;
        let outcome = self.edit().promote(shown);
        if self.tree.nesting(shown) == 0 {
            // The main line is no longer the game that was played against the clock.
            (self.study, self.clock, self.seat) = (true, None, None);
            if self.has_ended_on_board() {
                self.reopen();
            }
            self.main_line_changed();
        }
        self.tell(outcome.map_or_else(News::Limit, |()| News::VariationPromoted));
        Some(())
    }

    pub(super) fn delete_variation(&mut self) -> Option<()> {
        let first = self.tree.variation_start(self.shown)?;
        let parent = self.edit().delete(first);
        self.show(parent);
        self.tell(News::VariationDeleted);
        Some(())
    }

    pub(super) fn notes_mut(&mut self) -> &mut Notes {
        let shown = self.shown;
        self.edit().notes_mut(shown)
    }

    pub(super) fn judge(&mut self, glyph: u8) -> Option<()> {
        self.tree.step(self.shown)?;
        let glyphs = &mut self.notes_mut().nags;
        glyphs.retain(|other| !JUDGEMENTS.contains(other));
        if JUDGEMENTS.contains(&glyph) {
            glyphs.insert(0, glyph);
        }
        Some(())
    }

    pub(super) fn draw(&mut self, shape: Shape) {
        self.hand = Hand::Empty;
        self.notes_mut().toggle_shape(shape);
        self.tell(if self.notes().shapes.contains(&shape) { News::Drew(shape) } else { News::RubbedOut });
    }
}
