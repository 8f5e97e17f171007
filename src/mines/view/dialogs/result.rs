//! Minesweeper's result card.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::address::GameRoute;
use crate::browser::clock::fresh_seed;
use crate::i18n::{intl, t};
use crate::mines::game::Minesweeper;
use crate::mines::game::field::Outcome;
use crate::mines::game::level::{Level, step_up};
use crate::mines::game::recipe::Recipe;
use crate::mines::preferences::MinesPreferences;
use crate::mines::rules::Spec;
use crate::mines::view::levels::start_level;
use crate::mines::view::messages::heading;
use crate::ui::preferences::use_preferences;
use crate::ui::result::ResultProps;
use crate::ui::result::puzzle::{self, Report};
use crate::ui::words::{self, precise_time};

#[component]
pub fn GameResult(ResultProps { session }: &ResultProps<Minesweeper>) -> Html {
    let (game, preferences) = (&session.game, use_preferences::<MinesPreferences>());
    // Both go over the whole field, and a replay renders the page at every click.
    let facts = use_memo((session.generation, game.event_count), |_| (game.statistics(), game.shared_params()));
    let (Some(statistics), params) = &*facts else { return Html::default() };
    let time = precise_time(statistics.time);
    let (headline, summary) = if game.field.outcome() == Some(Outcome::Won) {
        (t!(mines_result_won), t!(mines_shared_won, time))
    } else {
        let part = intl::percent(100 * statistics.three_bv.cleared / statistics.three_bv.total.max(1));
        (t!(mines_result_lost), t!(mines_shared_lost, time, part))
    };
    let offer = |recipe: Recipe, start: Callback<Recipe>| {
        (name(&recipe.spec), start.reform(move |()| recipe.seeded(fresh_seed())))
    };
    let start_same = session.start.reform({
        let game = Rc::clone(game);
        move |recipe| game.next(recipe)
    });
    let harder = game.setup.recipe().filter(|_| !game.is_daily).and_then(step_up);
    let report = Report {
        names: vec![t!(game_mines).to_owned(), heading(game)],
        level: game.level(),
        is_assisted: game.is_assisted,
        headline,
        summary,
        link: (GameRoute::Bare, params.clone()),
        another: offer(preferences.recipe_after(game), start_same),
        harder: harder.map(|recipe| offer(recipe, start_level(session, &preferences))),
    };
    puzzle::view(session, report)
}

fn name(spec: &Spec) -> String {
    let size = || words::size(spec.size.width(), spec.size.height());
    Level::of(spec).map_or_else(size, |level| t!(mines_level, level = level.slug))
}
