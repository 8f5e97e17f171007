//! Sending a game's link, and merging one that arrives.

use std::rc::Rc;

use yew::prelude::*;

use super::confirm;
use crate::base::game::Game;
use crate::browser::address::link_to;
use crate::chess::game::{Action, Chess};
use crate::chess::link;
use crate::i18n::t;
use crate::saves::opening::GameToOpen;
use crate::saves::store::Reply;
use crate::ui::button;
use crate::ui::context::use_language;
use crate::ui::lazy::lazy_fn;
use crate::ui::share::link_dialog_with;
use crate::ui::words::sentences;

/// `link::merge`, or `None` if its code cannot be downloaded.
pub fn merge(linked: GameToOpen<Chess>, stored: Chess) -> Reply<'static, Option<GameToOpen<Chess>>> {
    lazy_fn!(extras, |(linked, stored)| link::merge(linked, &stored), (GameToOpen<Chess>, Chess), GameToOpen<Chess>)((
        linked, stored,
    ))
}

#[derive(Properties)]
pub struct Props {
    pub game: Rc<Chess>,
    pub id: Rc<str>,
    pub act: Callback<Action>,
    pub onclose: Callback<()>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.game, &other.game) && self.id == other.id
    }
}

#[component]
pub fn ShareDialog(Props { game, id, act, onclose }: &Props) -> Html {
    use_language();
    let act = act.clone();
    let back = game.is_by_link().then(|| button::row(vec![confirm::one_board(&act, onclose)]));
    use_effect_with(game.outgoing(), move |link| act.emit(Action::Sent(link.clone())));
    let about = match game.own_side.filter(|_| !game.is_in_review()) {
        None => t!(chess_share_study).to_owned(),
        Some(side) => sentences(&[
            t!(chess_share_play),
            &if game.is_seat_open { t!(chess_seat_open).to_owned() } else { t!(chess_seat, side) },
            if game.clock.is_some() { t!(chess_untimed) } else { "" },
        ]),
    };
    link_dialog_with(&about, link_to(Chess::SLUG, &link::write(game, id)), back, onclose)
}
