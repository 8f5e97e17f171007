//! The Records dialog, with Minesweeper's levels.

use yew::prelude::*;

use crate::base::game::Game;
use crate::i18n::t;
use crate::mines::game::level::{DAILY, Level, recipe_of_key, records_key};
use crate::mines::game::recipe::Recipe;
use crate::mines::game::{self, Minesweeper};
use crate::mines::rules::{Mode, Spec};
use crate::mines::view::messages::dimensions;
use crate::mines::view::title;
use crate::ui::records::Records;

/// Opens on the daily puzzle while that is being played, and otherwise on `own`.
pub fn view(game: &Minesweeper, own: Recipe, onclose: Callback<()>) -> Html {
    let specs = Level::ALL.into_iter().flat_map(|level| [Mode::Classic, Mode::NoGuess].map(|mode| level.spec(mode, 0)));
    let named: Vec<String> = specs.map(|spec| records_key(spec.into())).chain([DAILY.slug.to_owned()]).collect();
    let current = if game.is_daily { DAILY.slug.to_owned() } else { records_key(own) };
    html! { <Records slug={Minesweeper::SLUG} {named} {current} name={|key: String| name(&key)} moves={t!(mines_clicks)} {onclose} /> }
}

fn name(key: &str) -> String {
    match recipe_of_key(key) {
        Some(recipe @ Recipe { spec: Spec { size, mines, .. }, .. }) => {
            let dimensions = dimensions(size.width(), size.height(), mines);
            match game::title::of_recipe(recipe) {
                ["custom", "noguess"] => t!(mines_records_no_guess, dimensions),
                facts => title::name(facts, &dimensions),
            }
        }
        None => if key == DAILY.slug { t!(records_daily) } else { key }.to_owned(),
    }
}
