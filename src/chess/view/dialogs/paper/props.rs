//! What the dialogs about the game on the board are given.

use std::rc::Rc;

use yew::prelude::*;

use crate::chess::game::Chess;

#[derive(Properties)]
pub struct Props {
    pub game: Rc<Chess>,
    pub onclose: Callback<()>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.game, &other.game) && self.onclose == other.onclose
    }
}
