//! The result of a finished game. Its code comes with the dialogs, because no first move needs it.

pub mod card;
mod confetti;
pub mod puzzle;
mod style;

use yew::prelude::*;

use super::callback::Sending;
use super::lazy::{Lazy, LazyView, Request, use_lazy};
use super::session::Session;
use crate::base::game::Game;

/// The props of the component that draws a game's result.
#[derive(Properties)]
pub struct ResultProps<G: Game> {
    pub session: Session<G>,
}

/// The result renders whenever its page does.
impl<G: Game> PartialEq for ResultProps<G> {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

/// For `Page::result`. `view` is `None` while the game has no result.
#[hook]
pub fn use_result(generation: u32, view: Option<LazyView>) -> Lazy {
    let given_up = use_state(|| None);
    let give_up = given_up.setter().to_callback();
    let request = |view| Request { view, cancel: give_up.sending(Some(generation)), repeat: give_up.sending(None) };
    use_lazy("", view.filter(|_| *given_up != Some(generation)).map(request))
}
