//! What the Download and Print dialogs share: a copy of the maze being played may be help.

use std::rc::Rc;

use yew::prelude::*;

use crate::maze::game::{Action, MazeGame};
use crate::maze::view::messages;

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
    pub fn warning(&self, with_solution: bool) -> Html {
        let text = messages::copy_warning(&self.game, with_solution);
        text.map(|text| html! { <p class="quiet">{ text }</p> }).unwrap_or_default()
    }

    /// Tells the game that a copy has been made.
    pub fn note_copy(&self, with_solution: bool) {
        if self.game.is_helped_by_copy(with_solution) {
            self.act.emit(Action::Reveal);
        }
    }
}
