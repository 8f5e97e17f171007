//! The Share dialog.

use yew::prelude::*;

use crate::base::game::Game;
use crate::base::link::Params;
use crate::browser::address::link_to;
use crate::i18n::t;
use crate::mines::game::Minesweeper;
use crate::mines::rules::layout_link;
use crate::ui::fields;
use crate::ui::share::link_dialog_with;

pub fn view(game: &Minesweeper, onclose: &Callback<()>) -> Html {
    let about = match game.start() {
        Some(_) => t!(mines_share_start),
        None if game.setup.spec().is_some() => t!(mines_share_seed),
        None => t!(mines_share_board),
    };
    // It spells out the mines, which a seeded game keeps secret until its end.
    let layout = game.field.layout().filter(|_| game.is_over() || game.setup.spec().is_none());
    let for_other_sites = layout.and_then(|layout| layout_link::write(layout)).map(|(b, m)| {
        let link = link_to(Minesweeper::SLUG, &Params::default().with("b", b).with("m", m));
        fields::read_only(("Layout", t!(mines_share_layout)), &link)
    });
    link_dialog_with(about, link_to(Minesweeper::SLUG, &game.shared_params()), for_other_sites, onclose)
}
