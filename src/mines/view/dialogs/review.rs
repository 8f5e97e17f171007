//! What a finished game adds to its page: the result card, the replay and the review. Their code comes with the dialogs.

mod export;
mod panel;
mod style;
mod timeline;
mod trail;
mod words;

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::tasks;
use crate::mines::game::Minesweeper;
use crate::ui::context::use_language;
use crate::ui::lazy::{LazyView, if_ready, lazy, lazy_fn};
use crate::ui::session::Session;
use crate::ui::style::use_class;

/// The places on the page where they show.
#[derive(Clone, Copy)]
pub enum Slot {
    /// The card, with the review round it.
    Result,
    Timeline,
    /// Over the field.
    Trail,
    Message,
}

#[derive(Properties)]
struct Props {
    session: Session<Minesweeper>,
    slot: Slot,
}

/// It renders whenever its page does.
impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

/// The page waits for the result. Once that is here, so are the other slots.
pub fn request(session: &Session<Minesweeper>, slot: Slot) -> LazyView {
    lazy!(extras, Part)(Props { session: session.clone(), slot })
}

/// `None` until the code is here.
pub fn view(session: &Session<Minesweeper>, slot: Slot) -> Option<Html> {
    if_ready(request(session, slot))
}

/// Saves a finished game as RAWVF.
pub fn export(game: &Rc<Minesweeper>) {
    let saving = lazy_fn!(extras, export::download, Rc<Minesweeper>, ())(Rc::clone(game));
    tasks::start(Box::pin(async move { saving.await.unwrap_or_default() }));
}

#[component]
fn Part(Props { session, slot }: &Props) -> Html {
    use_language();
    let class = use_class(style::sheet);
    match slot {
        Slot::Result => panel::view(session),
        Slot::Timeline => timeline::view(session, class),
        Slot::Trail => trail::view(session, class),
        Slot::Message => {
            let finding = session.interaction.shown_finding();
            finding.map(|finding| words::finding(&session.game.field, finding).into()).unwrap_or_default()
        }
    }
}
