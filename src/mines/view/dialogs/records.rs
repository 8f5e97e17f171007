//! The Records dialog, with Minesweeper's levels.

use yew::prelude::*;

use crate::base::game::Game;
use crate::i18n::t;
use crate::mines::game::level::{DAILY, Level, records_key, spec_of_key};
use crate::mines::game::{self, Minesweeper};
use crate::mines::rules::{Mode, Spec};
use crate::mines::view::messages::dimensions;
use crate::mines::view::title;
use crate::ui::records::Records;

/// Opens on the daily puzzle while that is being played, and otherwise on `own`.
pub fn view(game: &Minesweeper, own: Spec, onclose: Callback<()>) -> Html {
    let specs = Level::ALL.into_iter().flat_map(|level| [Mode::Classic, Mode::NoGuess].map(|mode| level.spec(mode, 0)));
    let named: Vec<String> = specs.map(|spec| records_key(&spec)).chain([DAILY.slug.to_owned()]).collect();
    let current = if game.is_daily { DAILY.slug.to_owned() } else { records_key(&own) };
    html! { <Records slug={Minesweeper::SLUG} {named} {current} name={|key: String| name(&key)} moves={t!(mines_clicks)} {onclose} /> }
}

fn name(key: &str) -> String {
    match spec_of_key(key) {
        Some(spec) if Level::of(&spec).is_some() => title::name(game::title::of_spec(&spec), ""),
        Some(Spec { size, mines, mode, .. }) => {
            let dimensions = dimensions(size.width(), size.height(), mines);
            if mode == Mode::NoGuess { t!(mines_records_no_guess, dimensions) } else { dimensions }
        }
        None => if key == DAILY.slug { t!(records_daily) } else { key }.to_owned(),
    }
}
