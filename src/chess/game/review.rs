//! Stepping through a game, and annotating it.

use super::event::Event;
use super::state::Chess;
use crate::base::game::Game;
use crate::chess::rules::{NodeId, Notes, Outcome, Shape};

/// The glyphs from `!` to `?!`, of which a move has at most one.
pub(super) const JUDGEMENTS: std::ops::RangeInclusive<u8> = 1..=6;

/// Which position to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jump {
    First,
    Previous,
    Next,
    Last,
    /// The next alternative to the move on show.
    Alternative,
    /// By `NodeId::index`.
    Node(usize),
}

impl Chess {
    /// Where `jump` would lead, if anywhere else.
    pub fn destination(&self, jump: Jump) -> Option<NodeId> {
        let (tree, shown) = (&self.tree, self.shown);
        let id = match jump {
            Jump::First => NodeId::ROOT,
            Jump::Previous => tree.parent(shown)?,
            Jump::Next => tree.next(shown)?,
            Jump::Last => tree.end(),
            Jump::Alternative => tree.next_sibling(shown).or_else(|| tree.next(tree.parent(shown)?))?,
            Jump::Node(index) => tree.id(index)?,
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

    pub(super) fn go(&mut self, jump: Jump) -> Option<()> {
        self.shown = self.destination(jump)?;
        self.emit(Event::Stepped);
        Some(())
    }

    pub(super) fn promote_variation(&mut self) -> Option<()> {
        let shown = self.shown;
        self.tree.variation_start(shown)?;
        let outcome = self.edit().promote(shown);
        if self.tree.nesting(shown) == 0 {
            self.rearranged();
        }
        self.emit(outcome.map_or_else(Event::Limit, |()| Event::VariationPromoted));
        Some(())
    }

    /// The main line is no longer the game that was played, so a result that its last move gave here goes too.
    fn rearranged(&mut self) {
        if self.has_ended_on_board() && !self.is_recorded() {
            self.reopen();
        }
        self.is_fixed = false;
        self.make_study();
        self.main_line_changed();
    }

    pub(super) fn make_study(&mut self) {
        (self.is_study, self.clock) = (true, None);
        self.leave_seat();
    }

    /// Deletes the move on show and all that follows it.
    pub(super) fn delete_from_here(&mut self) -> Option<()> {
        let (shown, is_main) = (self.shown, self.tree.nesting(self.shown) == 0);
        self.tree.parent(shown).filter(|_| self.is_study)?;
        self.emit(Event::Deleted(self.tree.san(shown)));
        let parent = self.edit().delete(shown);
        self.shown = parent;
        if is_main {
            self.rearranged();
        }
        Some(())
    }

    pub(super) fn set_result(&mut self, result: Option<Outcome>) -> Option<()> {
        if !self.is_study || result == self.tree.result {
            return None;
        }
        self.reopen();
        self.edit().result = result;
        self.find_ending();
        self.emit(Event::Status);
        Some(())
    }

    pub(super) fn delete_variation(&mut self) -> Option<()> {
        let first = self.tree.variation_start(self.shown)?;
        let parent = self.edit().delete(first);
        self.shown = parent;
        self.emit(Event::VariationDeleted);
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
        self.notes_mut().toggle_shape(shape);
        self.emit(if self.notes().shapes.contains(&shape) { Event::Drew(shape) } else { Event::RubbedOut });
    }
}
