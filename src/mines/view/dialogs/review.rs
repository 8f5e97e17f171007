//! The replay and review of a finished game. Their code comes with the result card's, which is asked for at the end.

mod menu;
mod panel;
mod style;
mod timeline;
mod trail;
mod words;

use yew::prelude::*;

use crate::mines::game::Minesweeper;
use crate::ui::button::Button;
use crate::ui::context::use_language;
use crate::ui::lazy::{if_ready, lazy, lazy_fn};
use crate::ui::session::Session;
use crate::ui::style::use_class;

/// The places on the page where they show.
#[derive(Clone, Copy)]
pub enum Slot {
    Timeline,
    /// Over the field.
    Trail,
    Message,
    Panel,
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

/// `None` until the code is here.
pub fn view(session: &Session<Minesweeper>, slot: Slot) -> Option<Html> {
    if_ready(lazy!(extras, Part)(Props { session: session.clone(), slot }))
}

/// What a finished game adds to the More menu. `None` until the code is here.
pub fn menu_items(session: &Session<Minesweeper>) -> Option<Vec<Button>> {
    // The items are worded out here, because their texts may come after their code.
    let items = if_ready(lazy_fn!(extras, |()| menu::items as menu::Items, (), menu::Items)(()))?;
    Some(items(session))
}

#[component]
fn Part(Props { session, slot }: &Props) -> Html {
    use_language();
    let class = use_class(style::sheet);
    match slot {
        Slot::Timeline => timeline::view(session, class),
        Slot::Trail => trail::view(session, class),
        Slot::Message => {
            let finding = session.interaction.shown_finding();
            finding.map(|finding| words::finding(&session.game.field, finding).into()).unwrap_or_default()
        }
        Slot::Panel => panel::view(session, class),
    }
}
