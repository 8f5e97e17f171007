//! The Records dialog, with Minesweeper's levels.

use yew::prelude::*;

use crate::base::game::Game;
use crate::mines::game::Minesweeper;
use crate::mines::game::level::{DAILY, Level, records_key, spec_of_key};
use crate::mines::rules::{Mode, Spec};
use crate::mines::view::messages::{dimensions, level_name};
use crate::ui::records::Records;
use crate::ui::words::capitalised;

/// Opens on the daily puzzle while that is being played, and otherwise on `own`.
pub fn view(game: &Minesweeper, own: Spec, onclose: Callback<()>) -> Html {
    let specs = Level::ALL.into_iter().flat_map(|level| [Mode::Classic, Mode::NoGuess].map(|mode| level.spec(mode, 0)));
    let named: Vec<String> = specs.map(|spec| records_key(&spec)).chain([DAILY.slug.to_owned()]).collect();
    let current = if game.is_daily { DAILY.slug.to_owned() } else { records_key(&own) };
    html! { <Records slug={Minesweeper::SLUG} {named} {current} name={|key: String| name(&key)} moves="Clicks" {onclose} /> }
}

fn name(key: &str) -> String {
    match spec_of_key(key) {
        Some(spec) if Level::of(&spec).is_some() => level_name(&spec),
        Some(Spec { size, mines, mode, .. }) => {
            dimensions(size.width(), size.height(), mines) + if mode == Mode::NoGuess { ", no-guess" } else { "" }
        }
        None => capitalised(key),
    }
}
