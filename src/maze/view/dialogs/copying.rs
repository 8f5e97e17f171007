//! What the Download and Print dialogs share: a copy of the maze being played may be help.

use std::rc::Rc;

use yew::prelude::*;

use crate::i18n::t;
use crate::maze::game::{Action, MazeGame};

#[derive(Clone)]
pub struct Playing {
    pub game: Rc<MazeGame>,
    pub act: Callback<Action>,
}

impl PartialEq for Playing {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.game, &other.game) && self.act == other.act
    }
}

impl Playing {
    /// What a dialog says before it makes a copy that would cost a record.
    pub fn warning(&self, with_solution: bool) -> Html {
        let text = match with_solution {
            true => t!(maze_copy_solved),
            false => t!(maze_copy_clear),
        };
        let costs_record = self.game.is_helped_by_copy(with_solution) && self.game.has_record_at_stake();
        html! { if costs_record { <p class="quiet">{ text }</p> } }
    }

    /// Tells the game that a copy has been made.
    pub fn note_copy(&self, with_solution: bool) {
        if self.game.is_helped_by_copy(with_solution) {
            self.act.emit(Action::Reveal);
        }
    }
}
