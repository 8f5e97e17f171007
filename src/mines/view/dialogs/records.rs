//! The Records dialog, with Minesweeper's levels.

use yew::prelude::*;

use crate::base::game::Game;
use crate::mines::game::Minesweeper;
use crate::mines::game::level::{DAILY, Level, records_key};
use crate::mines::rules::{Mode, Spec};
use crate::mines::view::messages::level_name;
use crate::ui::records::Records;

/// Lists the named levels, then the player's `own` if it is a custom one, then the daily puzzle.
pub fn view(game: &Minesweeper, own: Spec, onclose: Callback<()>) -> Html {
    let named = Level::ALL.into_iter().flat_map(|level| [Mode::Classic, Mode::NoGuess].map(|mode| level.spec(mode, 0)));
    let specs = named.chain(Level::of(&own).is_none().then_some(own));
    let mut levels: Vec<_> = specs.map(|spec| (records_key(&spec), level_name(&spec))).collect();
    levels.push((DAILY.slug.to_owned(), "Daily".to_owned()));
    let current = if game.is_daily { DAILY.slug.to_owned() } else { records_key(&own) };
    html! { <Records slug={Minesweeper::SLUG} {levels} {current} moves="Clicks" {onclose} /> }
}
