//! Undoing edits. The earlier states are not stored, so a reload ends it.

use std::rc::Rc;

use super::event::Event;
use super::moves::Action;
use super::state::{Chess, History};
use crate::base::calendar::Moment;
use crate::base::game::Game;

/// Each state holds a whole tree.
const MOST_STATES: usize = 30;

impl Chess {
    pub fn can_undo(&self) -> bool {
        !self.history.states.is_empty()
    }

    pub(super) fn perform_undoably(&mut self, action: Action, moment: Moment) -> Option<()> {
        let is_edit = match action {
            _ if self.fallen_flag(moment.time).is_some() => false,
            Action::Go(_) | Action::Flip | Action::Undo => {
                self.history.is_typing = false;
                return self.perform(action, moment);
            }
            Action::Play(_) => self.is_in_review(),
            Action::TakeBack => self.is_study || self.tree.nesting(self.shown) > 0 || !self.notes().is_empty(),
            Action::PromoteVariation | Action::DeleteVariation | Action::DeleteFromHere | Action::SetResult(_) => true,
            Action::Comment(_) | Action::Judge(_) | Action::Draw(_) | Action::ClearShapes | Action::Tags(_) => true,
            // Going back past anything else would undo play.
            _ => false,
        };
        // A letter has up to four bytes, and rubbing one out is typing too.
        let is_typing = matches!(&action, Action::Comment(text) if text.len() + 4 >= self.notes().comment.len());
        let History { mut states, is_typing: was_typing } = std::mem::take(&mut self.history);
        let before = self.clone();
        self.perform(action, moment)?;
        if is_edit {
            if !(Rc::ptr_eq(&before.tree, &self.tree) || is_typing && was_typing) {
                states.drain(..states.len().saturating_sub(MOST_STATES - 1));
                states.push(Rc::new(before));
            }
            self.history = History { states, is_typing };
        }
        Some(())
    }

    pub(super) fn undo(&mut self) -> Option<()> {
        let earlier = Rc::unwrap_or_clone(self.history.states.pop()?);
        let (history, bottom, event_count) = (std::mem::take(&mut self.history), self.bottom, self.event_count);
        // What it is a copy of may have taken the edit already.
        *self = Self { history, bottom, event_count, is_copy: false, ..earlier };
        self.emit(Event::Undone);
        Some(())
    }
}
